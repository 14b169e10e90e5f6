import { select } from '@lingui/core/macro';
import type { DailyRecord } from '../../library/daily.ts';
import { dailyDeal } from '../../rules/index.ts';
import { longDate, weekday } from '../../text/dates.ts';
import { number } from '../../text/format.ts';
import { Icon } from '../kit/buttons.tsx';
import { check } from '../kit/moreIcons.ts';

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

interface Props {
  readonly month: Date;
  readonly today: number;
  readonly days: DailyRecord['days'];
  readonly labelId: string;
  readonly onPlay: (deal: number) => void;
}

export function Calendar({ month, today, days, labelId, onPlay }: Props) {
  const weeks = weeksOf(month);

  function day(date: Date) {
    const deal = dailyDeal(date);
    const state = days.get(deal)?.outcome === 'won' ? 'won' : days.has(deal) ? 'tried' : 'open';
    return (
      <button
        type="button"
        data-state={state}
        disabled={deal > today && !days.has(deal)}
        aria-current={deal === today ? 'date' : undefined}
        aria-label={dayLabel(longDate(date), state)}
        onClick={() => onPlay(deal)}
      >
        {number(date.getDate())}
        {state === 'won' && <Icon svg={check} />}
      </button>
    );
  }

  return (
    <table className="calendar" aria-labelledby={labelId}>
      <thead>
        <tr>
          {weeks[0].map((date) => (
            <th key={date.getDay()} scope="col">
              {weekday(date)}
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
