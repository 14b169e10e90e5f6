import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { Game } from '../../game/index.ts';
import { dailyRecord, isWaiting } from '../../library/daily.ts';
import { knownListing, playDaily } from '../../play/choosing.ts';
import { isDaily } from '../../rules/index.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import type { Action } from '../../ui/kit/buttons.tsx';
import { useToday } from './useToday.ts';

/** The way to today's deal while it waits. It shows only until the next move, so that it never nags during play. */
export function useDailyCue(game: Game): Action | undefined {
  const [table, library] = [useTable(), useLibrary()];
  const today = useToday();
  const [cued, setCued] = useState<{ id: string; today: number; nodes: number }>();
  const { id } = game;
  useEffect(() => {
    let isCurrent = true;
    const nodes = table.current().nodes.length;
    knownListing(library).then(
      ({ games }) =>
        isCurrent && setCued(isWaiting(dailyRecord(games, today), today) ? { id, today, nodes } : undefined),
      // Storage that fails has a notice of its own.
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [id, today, library, table]);
  const isFresh = cued?.id === id && cued.today === today && cued.nodes === game.nodes.length;
  if (!isFresh || (isDaily(game) && game.deal === today)) return undefined;
  return { label: t`Today’s deal is waiting`, run: () => playDaily({ table, library }, today) };
}
