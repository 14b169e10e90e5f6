import { t } from '@lingui/core/macro';
import { MEDALS } from '../../library/daily.ts';
import { number } from '../../text/format.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { hint, star } from '../../ui/kit/icons.ts';

type Kind = (typeof MEDALS)[number];

export const medalName = (medal: Kind): string =>
  ({ gold: t`Gold medal`, silver: t`Silver medal`, bronze: t`Bronze medal` })[medal];

export const medalNeed = (medal: Kind): string =>
  ({ gold: t`One shuffle or none`, silver: t`Two shuffles`, bronze: t`Three shuffles or more` })[medal];

/** Its place is written on it, so that it needs no colour to be told apart. */
export const Medal = ({ medal }: { medal: Kind }) => (
  <span className="medal" data-medal={medal} aria-hidden="true">
    {number(MEDALS.indexOf(medal) + 1)}
  </span>
);

export const OnTheDayMark = () => <Icon svg={star} className="day-mark on-the-day" />;
export const HelpMark = () => <Icon svg={hint} className="day-mark helped" />;

export function Legend() {
  return (
    <ul className="day-key note row wrapping plain-list">
      {MEDALS.map((medal) => (
        <li key={medal}>
          <Medal medal={medal} />
          <span className="unseen">{medalName(medal)}</span> <span>{medalNeed(medal)}</span>
        </li>
      ))}
      <li>
        <OnTheDayMark />
        <span>{t`Won on the day`}</span>
      </li>
      <li>
        <HelpMark />
        <span>{t`Won with help`}</span>
      </li>
    </ul>
  );
}
