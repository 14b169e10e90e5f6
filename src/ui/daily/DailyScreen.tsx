import '../common/pages.css';
import './daily.css';
import { useId, useMemo, useState } from 'react';
import { dailyRecord } from '../../game/daily.ts';
import { dailyDeal, rulesName } from '../../rules/index.ts';
import { rulesNames, screens } from '../../text/common.ts';
import { monthAndYear, number } from '../../text/format.ts';
import { daily as text } from '../../text/records.ts';
import { IconButton } from '../common/IconButton.tsx';
import { back, next } from '../common/icons.ts';
import { Page } from '../common/Page.tsx';
import { StorageWait } from '../common/StorageWait.tsx';
import { Tiles } from '../common/Tiles.tsx';
import { useListing } from '../common/useListing.ts';
import { go, href } from '../routes.ts';
import { useServices } from '../services.ts';
import { Calendar } from './Calendar.tsx';

const monthOf = (deal: number) => Math.floor(deal / 100);

export default function DailyScreen() {
  const { table, settings } = useServices();
  const { listing, error, retry } = useListing();
  const [monthsBack, setMonthsBack] = useState(0);
  const labelId = useId();
  const now = new Date();
  const today = dailyDeal(now);
  const month = new Date(now.getFullYear(), now.getMonth() - monthsBack, 1, 12);
  const { days, streak, bestStreak } = useMemo(() => dailyRecord(listing?.games ?? [], today), [listing, today]);
  const wins = [...days.values()].filter(
    ({ deal, outcome }) => outcome === 'won' && monthOf(deal) === monthOf(dailyDeal(month)),
  );

  async function play(deal: number) {
    const begun = days.get(deal);
    const isResumed = begun?.outcome === 'unfinished' && (await table.resume(begun.id).catch(() => false));
    if (!isResumed) table.open(deal, settings.get().rules);
    go(href('table'));
  }

  return (
    <Page title={screens.daily}>
      <div className="daily">
        <section className="panel">
          <p>{text.intro}</p>
          <p className="note">{text.rules(rulesNames[rulesName(settings.get().rules)])}</p>
          <button type="button" className="button primary" onClick={() => play(dailyDeal(new Date()))}>
            {text.playToday}
          </button>
        </section>
        {error ? (
          <StorageWait error={error} retry={retry} />
        ) : (
          <Tiles
            figures={[
              [text.streak, number(streak)],
              [text.bestStreak, number(bestStreak)],
              [text.wonThisMonth, number(wins.length)],
            ]}
          />
        )}
        <section className="panel">
          <header className="month">
            <IconButton icon={back} label={text.previousMonth} onClick={() => setMonthsBack(monthsBack + 1)} />
            <h2 id={labelId} aria-live="polite">
              {monthAndYear(month)}
            </h2>
            <IconButton
              icon={next}
              label={text.nextMonth}
              aria-disabled={monthsBack === 0}
              onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}
            />
          </header>
          <Calendar month={month} today={today} days={days} labelId={labelId} onPlay={play} />
        </section>
      </div>
    </Page>
  );
}
