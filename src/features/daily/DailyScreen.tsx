import './daily.css';
import { t } from '@lingui/core/macro';
import { useId, useMemo, useState } from 'react';
import { isWin } from '../../library/counting.ts';
import { dailyRecord } from '../../library/daily.ts';
import { playDaily } from '../../play/choosing.ts';
import { dailyDeal } from '../../rules/index.ts';
import { monthAndYear } from '../../text/dates.ts';
import { number } from '../../text/format.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { IconButton } from '../../ui/kit/buttons.tsx';
import { back, next } from '../../ui/kit/icons.ts';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { StorageWait, useListing } from '../../ui/library/storageStates.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import { Page } from '../../ui/page/Page.tsx';
import { Calendar } from './Calendar.tsx';
import { Legend } from './marks.tsx';
import { Today } from './Today.tsx';
import { useToday } from './useToday.ts';

const monthOf = (deal: number) => Math.floor(deal / 100);

export default function DailyScreen() {
  const [table, library] = [useTable(), useLibrary()];
  const { listing, error, retry } = useListing();
  const [monthsBack, setMonthsBack] = useState(0);
  const labelId = useId();
  const today = useToday();
  const month = new Date(Math.floor(today / 10_000), (monthOf(today) % 100) - 1 - monthsBack, 1, 12);
  const { days, streak, bestStreak } = useMemo(() => dailyRecord(listing?.games ?? [], today), [listing, today]);
  const wins = [...days.values()].filter(({ game }) => isWin(game) && monthOf(game.deal) === monthOf(dailyDeal(month)));

  async function play(deal: number) {
    await playDaily({ table, library }, deal);
    go(href('table'));
  }

  return (
    <Page>
      <div className="daily stack">
        <Today today={today} best={days.get(today)} onPlay={() => play(dailyDeal(new Date()))} />
        {error ? (
          <StorageWait error={error} retry={retry} />
        ) : (
          <Tiles
            figures={[
              [t`Day streak`, number(streak)],
              [t`Best streak`, number(bestStreak)],
              [t`Won this month`, number(wins.length)],
            ]}
          />
        )}
        <section className="panel">
          <header className="month directed row">
            <IconButton icon={back} label={t`Previous month`} onClick={() => setMonthsBack(monthsBack + 1)} />
            <h2 id={labelId} aria-live="polite">
              {monthAndYear(month)}
            </h2>
            <IconButton
              icon={next}
              label={t`Next month`}
              aria-disabled={monthsBack === 0}
              onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
            />
          </header>
          <Calendar month={month} today={today} days={days} labelId={labelId} onPlay={play} />
          <Legend />
        </section>
      </div>
    </Page>
  );
}
