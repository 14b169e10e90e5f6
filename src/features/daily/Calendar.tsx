import { select, t } from '@lingui/core/macro';
import type { Best } from '../../library/bests.ts';
import { type DailyRecord, medalFor, wasOnTheDay } from '../../library/daily.ts';
import { dailyDeal } from '../../rules/index.ts';
import { longDate, weekday, weekdayLetter } from '../../text/dates.ts';
import { number } from '../../text/format.ts';
import { HelpMark, Medal, medalName, OnTheDayMark } from './marks.tsx';

type WeekLocale = Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } };

/** 1 is Monday and 7 is Sunday. */
function firstDayOfWeek(): number {
  const locale: WeekLocale = new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

function weeksOf(month: Date): Date[][] {
  const dayAt = (day: number) => new Date(month.getFullYear(), month.getMonth(), day, 12);
  const lead = (dayAt(1).getDay() - firstDayOfWeek() + 7) % 7;
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => dayAt(week * 7 + day + 1 - lead)),
  );
  return weeks.filter((week) => week.some((date) => date.getMonth() === month.getMonth()));
}

const dayLabel = (date: string, state: string) =>
  select(state, { won: `${date}, won`, tried: `${date}, played, not won`, other: `${date}, not played` });

const winLabels = (win: Best) => [
  medalName(medalFor(win.game.best)),
  wasOnTheDay(win) && t`Won on the day`,
  win.game.best.help !== 'none' && t`Won with help`,
  !win.isFirstTry && t`Not the first try`,
];

interface Props {
  readonly month: Date;
  readonly today: number;
  readonly days: DailyRecord['days'];
  readonly labelId: string;
  readonly onPlay: (deal: number) => void;
}

export function Calendar({ month, today, days, labelId, onPlay }: Props) {
  const weeks = weeksOf(month);
  // Some languages do not shorten the names of days.
  const hasShortNames = weeks[0].every((date) => weekday(date).length <= 4);

  function day(date: Date) {
    const deal = dailyDeal(date);
    const played = days.get(deal);
    const win = played?.game.best.isWon ? played : undefined;
    const state = win ? 'won' : played ? 'tried' : 'open';
    return (
      <button
        type="button"
        data-state={state}
        disabled={deal > today && !days.has(deal)}
        aria-current={deal === today ? 'date' : undefined}
        aria-label={[dayLabel(longDate(date), state), ...(win ? winLabels(win) : [])].filter(Boolean).join('. ')}
        onClick={() => onPlay(deal)}
      >
        <span>{number(date.getDate())}</span>
        {win && <Medal medal={medalFor(win.game.best)} />}
        {win && wasOnTheDay(win) && <OnTheDayMark />}
        {win && win.game.best.help !== 'none' && <HelpMark />}
      </button>
    );
  }

  return (
    <table className="calendar" aria-labelledby={labelId}>
      <thead>
        <tr>
          {weeks[0].map((date) => (
            <th key={date.getDay()} scope="col">
              {hasShortNames ? weekday(date) : weekdayLetter(date)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0].getTime()}>
            {week.map((date) => (
              <td key={date.getDay()}>{date.getMonth() === month.getMonth() && day(date)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
