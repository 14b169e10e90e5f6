import { useEffect, useState } from 'react';
import type { Game } from '../../game/index.ts';
import { dailyRecord, isWaiting } from '../../library/daily.ts';
import { playDaily } from '../../play/choosing.ts';
import { knownListing } from '../../play/knownListing.ts';
import { isDaily } from '../../rules/index.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import type { Action } from '../../ui/kit/buttons.tsx';
import { missedDay } from './model/week.ts';
import { offerText } from './useDaily.ts';
import { useToday } from './useToday.ts';

/** The way to today's deal while it waits, or else to a missed day. It goes with the next move, so that it never nags. */
export function useDailyCue(game: Game): Action | undefined {
  const [table, library] = [useTable(), useLibrary()];
  const today = useToday();
  const [cued, setCued] = useState<{ id: string; today: number; nodes: number; deal?: number }>();
  const { id } = game;
  useEffect(() => {
    let isCurrent = true;
    const { nodes, deal } = table.current();
    const onTable = isDaily(table.current()) ? deal : undefined;
    knownListing(library).then(
      ({ games }) => {
        const record = dailyRecord(games, today);
        const open = [isWaiting(record, today) ? today : undefined, missedDay(record, today)];
        if (isCurrent) setCued({ id, today, nodes: nodes.length, deal: open.find((day) => day && day !== onTable) });
      },
      // Storage that fails has a notice of its own.
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [id, today, library, table]);
  const isFresh = cued?.id === id && cued.today === today && cued.nodes === game.nodes.length;
  const deal = isFresh && cued.deal;
  if (!deal) return undefined;
  return {
    label: offerText(deal, today),
    run: () => playDaily({ table, library }, deal),
  };
}
