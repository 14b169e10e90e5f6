import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { Game } from '../../game/index.ts';
import { useLibrary, useTable } from '../context.ts';
import { go, href } from '../navigation/addresses.ts';
import { notices } from '../notices/notices.ts';
import { missingText, unopenableText } from './faults.ts';

export type GameActions = Record<'resume' | 'answer' | 'retry' | 'share' | 'remove' | 'putBack', (id: string) => void>;

const warn = (text: string) => notices.show({ key: 'history', lasts: 'screen', tone: 'warning', text });

/** Says so if work on the stored games fails, and resolves to whether it went well. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch {
    warn(t`That did not work, as storage is full or not answering. Nothing was changed.`);
    return false;
  }
}

/** What can be done to a listed game. Each says so if it fails. */
export function useGameActions(onShare: (game: Game) => void, onAnswer?: (challenge: Game) => unknown): GameActions {
  const [table, library] = [useTable(), useLibrary()];
  return useMemo(() => {
    async function withGame(id: string, act: (game: Game) => unknown) {
      const { status, game } = await library.open(id);
      if (game) await act(game);
      else warn(status === 'missing' ? missingText() : unopenableText(status));
    }

    function dealAgain(game: Game) {
      table.open(game, { afresh: true });
      go(href('table'));
    }

    return {
      resume: (id) => attempt(table.resume(id).then((isResumed) => isResumed && go(href('table')))),
      answer: (id) => attempt(withGame(id, (game) => onAnswer?.(game))),
      retry: (id) => attempt(withGame(id, dealAgain)),
      share: (id) => attempt(withGame(id, onShare)),
      remove: (id) => attempt(table.remove(id)),
      putBack: (id) => attempt(table.putBack(id)),
    };
  }, [library, table, onShare, onAnswer]);
}
