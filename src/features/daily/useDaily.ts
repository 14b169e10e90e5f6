import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { dailyRecord, isWaiting } from '../../library/daily.ts';
import { playDaily } from '../../play/choosing.ts';
import { dayOfDeal } from '../../rules/index.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import type { Action } from '../../ui/kit/buttons.tsx';
import { useListing } from '../../ui/library/storageStates.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import { dayAndMonth } from './dates.ts';
import { missedDay } from './model/week.ts';
import { useToday } from './useToday.ts';

/** What a button says that leads to a day's deal. */
export function offerText(deal: number, today: number): string {
  if (deal === today) return t`Today’s deal`;
  const date = dayAndMonth(dayOfDeal(deal) as Date);
  return t`Catch up on ${date}`;
}

/** The player's daily deals as they stand now, and the ways to those that are open. */
export function useDaily() {
  const [table, library] = [useTable(), useLibrary()];
  const { listing } = useListing();
  const today = useToday();
  const record = useMemo(() => dailyRecord(listing?.games ?? [], today), [listing, today]);
  const onPlay = (deal: number) => playDaily({ table, library }, deal).then(() => go(href('table')));

  const offer = (deal: number | undefined): Action | undefined =>
    listing && deal ? { label: offerText(deal, today), run: () => onPlay(deal) } : undefined;
  return {
    ...record,
    today,
    onPlay,
    playToday: offer(isWaiting(record, today) ? today : undefined),
    makeUp: offer(missedDay(record, today)),
  };
}
