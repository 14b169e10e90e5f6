import { useMemo } from 'react';
import type { Game } from '../../game/index.ts';
import { notices as noticeText } from '../../text/notices.ts';
import { history as text } from '../../text/records.ts';
import { replay } from '../../text/replay.ts';
import { go, href } from '../routes.ts';
import { useServices } from '../services.ts';
import { type Deletion, deleteGame, forgetDeletion } from './deletions.ts';

export interface GameActions {
  resume(id: string): void;
  retry(id: string): void;
  share(id: string): void;
  remove(game: Omit<Deletion, 'done'>): void;
  putBack(deletion: Deletion): void;
}

/** What can be done to a listed game. Each says so if it fails. */
export function useGameActions(onShare: (game: Game) => void): GameActions {
  const { library, table, notices } = useServices();
  return useMemo(() => {
    const warn = (words: string) => notices.show({ key: 'history', lasts: 'screen', tone: 'warning', text: words });
    const attempt = (work: Promise<unknown>) => void work.catch(() => warn(text.failed));

    async function withGame(id: string, act: (game: Game) => void) {
      const { status, game } = await library.open(id);
      if (game) act(game);
      else warn(status === 'missing' ? replay.missing : noticeText.unopenable[status]);
    }

    function dealAgain({ deal, rules }: Game) {
      table.deal(deal, rules);
      go(href('table'));
    }

    return {
      resume: (id) => attempt(table.resume(id).then((isResumed) => isResumed && go(href('table')))),
      retry: (id) => attempt(withGame(id, dealAgain)),
      share: (id) => attempt(withGame(id, onShare)),
      remove: (game) => attempt(deleteGame(game, table, library)),
      putBack: ({ id, done }) => attempt(done.then((undo) => undo()).then(() => forgetDeletion(id))),
    };
  }, [library, table, notices, onShare]);
}
