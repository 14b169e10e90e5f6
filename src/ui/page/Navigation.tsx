import './navigation.css';
import { t } from '@lingui/core/macro';
import { use } from 'react';
import { Icon } from '../kit/buttons.tsx';
import * as icons from '../kit/icons.ts';
import { CurrentRoute, href, type Place } from '../navigation/addresses.ts';

const places = (): [place: Place, icon: string, name: string][] => [
  ['table', icons.cards, t({ message: 'Play', context: 'screen' })],
  ['daily', icons.daily, t({ message: 'Daily', context: 'place' })],
  ['learn', icons.lesson, t({ message: 'Learn', context: 'place' })],
  ['progress', icons.statistics, t`Progress`],
];

/** The four places, in a header or a menu. `onStay` hears of a link to the screen that is showing. */
export function Navigation({ onStay }: { onStay?: () => void }) {
  const route = use(CurrentRoute);
  return (
    <nav className="navigation" aria-label={t`Screens`}>
      {places().map(([place, icon, name]) => {
        // Settings and the like lie under the table only so that Back has somewhere to go.
        const isHere = place === route.place && (route.isPlace || place !== 'table');
        return (
          <a
            key={place}
            href={href(place)}
            aria-current={isHere ? (route.isPlace ? 'page' : true) : undefined}
            onClick={isHere && route.isPlace ? onStay : undefined}
          >
            <Icon svg={icon} />
            {name}
          </a>
        );
      })}
    </nav>
  );
}
