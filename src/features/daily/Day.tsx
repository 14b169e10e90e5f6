import './daily.css';
import { select, t } from '@lingui/core/macro';
import type { Best } from '../../library/bests.ts';
import { type DailyRecord, medalFor, wasOnTheDay } from '../../library/daily.ts';
import { dailyDeal } from '../../rules/index.ts';
import { longDate } from './dates.ts';
import { HelpMark, Medal, medalName, OnTheDayMark } from './marks.tsx';

const dayLabel = (date: string, state: string) =>
  select(state, { won: `${date}, won`, tried: `${date}, played, not won`, other: `${date}, not played` });

const winLabels = (win: Best) => [
  medalName(medalFor(win.game.best)),
  wasOnTheDay(win) && t`Won on the day`,
  win.game.best.help !== 'none' && t`Won with help`,
  !win.isFirstTry && t`Not the first try`,
];

export interface Days {
  readonly today: number;
  readonly days: DailyRecord['days'];
  readonly onPlay: (deal: number) => void;
}

/** A day of the week or the calendar, with its medal. */
export function Day({ date, name, today, days, onPlay }: Days & { date: Date; name: string }) {
  const deal = dailyDeal(date);
  const played = days.get(deal);
  const win = played?.game.best.isWon ? played : undefined;
  const state = win ? 'won' : played ? 'tried' : 'open';
  return (
    <button
      type="button"
      className="day"
      data-state={state}
      disabled={deal > today && !days.has(deal)}
      aria-current={deal === today ? 'date' : undefined}
      aria-label={[dayLabel(longDate(date), state), ...(win ? winLabels(win) : [])].filter(Boolean).join('. ')}
      onClick={() => onPlay(deal)}
    >
      <span>{name}</span>
      {win && <Medal medal={medalFor(win.game.best)} />}
      {win && wasOnTheDay(win) && <OnTheDayMark />}
      {win && win.game.best.help !== 'none' && <HelpMark />}
    </button>
  );
}
