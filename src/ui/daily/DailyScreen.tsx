import '../shell/pages.css';
import './daily.css';
import { t } from '@lingui/core/macro';
import { useId, useMemo, useState, useSyncExternalStore } from 'react';
import { dailyRecord } from '../../library/daily.ts';
import { playDaily } from '../../play/choosing.ts';
import { dailyDeal, rulesName } from '../../rules/index.ts';
import { monthAndYear } from '../../text/dates.ts';
import { number } from '../../text/format.ts';
import { rulesTitle } from '../../text/rules.ts';
import { IconButton } from '../kit/buttons.tsx';
import { back, next } from '../kit/icons.ts';
import { Tiles } from '../kit/Tiles.tsx';
import { StorageWait, useListing } from '../library/storageStates.tsx';
import { useServices } from '../services.ts';
import { Page } from '../shell/Page.tsx';
import { go, href } from '../shell/routes.ts';
import { Calendar } from './Calendar.tsx';

const monthOf = (deal: number) => Math.floor(deal / 100);

/** The clock is asked again and again, as a timer for midnight would sleep with the device and miss a new time zone. */
function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

const useToday = () => useSyncExternalStore(watchClock, () => dailyDeal(new Date()));

export default function DailyScreen() {
  const services = useServices();
  const { table, settings } = services;
  const { listing, error, retry } = useListing();
  const [monthsBack, setMonthsBack] = useState(0);
  const rules = rulesTitle(rulesName(settings.get().rules));
  const labelId = useId();
  const today = useToday();
  const month = new Date(Math.floor(today / 10_000), (monthOf(today) % 100) - 1 - monthsBack, 1, 12);
  const { days, streak, bestStreak } = useMemo(() => dailyRecord(listing?.games ?? [], today), [listing, today]);
  const wins = [...days.values()].filter(
    ({ deal, outcome }) => outcome === 'won' && monthOf(deal) === monthOf(dailyDeal(month)),
  );

  async function play(deal: number) {
    const begun = days.get(deal);
    const isResumed = begun?.outcome === 'unfinished' && (await table.resume(begun.id).catch(() => false));
    if (!isResumed) await playDaily(services, deal, settings.get().rules);
    go(href('table'));
  }

  return (
    <Page title={t`Daily deal`}>
      <div className="daily">
        <section className="panel">
          <p>{t`Everyone gets the same cards each day. Missed a day? Win it later and it still counts.`}</p>
          <p className="note">{t`Rules: ${rules}, as last chosen in New game.`}</p>
          <button type="button" className="button primary" onClick={() => play(dailyDeal(new Date()))}>
            {t`Play today’s deal`}
          </button>
        </section>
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
          <header className="month">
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
        </section>
      </div>
    </Page>
  );
}
