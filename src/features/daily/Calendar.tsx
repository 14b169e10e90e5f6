import { dayOfDeal } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { Day, type Days } from './Day.tsx';
import { weekday, weekdayLetter } from './dates.ts';
import { weekTo } from './model/week.ts';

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

/** Some languages do not shorten the names of days. */
const dayNames = (week: readonly Date[]) =>
  week.map(week.every((date) => weekday(date).length <= 4) ? weekday : weekdayLetter);

/** The seven days that end today. */
export function Week(days: Days) {
  const dates = weekTo(days.today).map((deal) => dayOfDeal(deal) as Date);
  const names = dayNames(dates);
  return (
    <div className="week">
      {dates.map((date, place) => (
        <Day key={date.getDay()} date={date} name={names[place]} {...days} />
      ))}
    </div>
  );
}

export function Calendar({ month, labelId, ...days }: Days & { month: Date; labelId: string }) {
  const weeks = weeksOf(month);
  const names = dayNames(weeks[0]);

  return (
    <table className="calendar" aria-labelledby={labelId}>
      <thead>
        <tr>
          {weeks[0].map((date, place) => (
            <th key={date.getDay()} scope="col">
              {names[place]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0].getTime()}>
            {week.map((date) => (
              <td key={date.getDay()}>
                {date.getMonth() === month.getMonth() && <Day date={date} name={number(date.getDate())} {...days} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
