import './navigation.css';
import { t } from '@lingui/core/macro';
import { use } from 'react';
import { Icon } from '../kit/buttons.tsx';
import { CurrentRoute, href, type Place } from '../navigation/addresses.ts';

const places = (): [place: Place, name: string][] => [
  ['table', t({ message: 'Play', context: 'screen' })],
  ['daily', t({ message: 'Daily', context: 'place' })],
  ['learn', t({ message: 'Learn', context: 'place' })],
  ['progress', t`Progress`],
];

interface Props {
  /** The table's header gets them after its first board, and keeps their room until then. */
  readonly icons: Record<Place, string> | undefined;
  readonly onStay?: () => void;
}

/** The four places, in a header or a menu. `onStay` hears of a link to the screen that is showing. */
export function Navigation({ icons, onStay }: Props) {
  const route = use(CurrentRoute);
  return (
    <nav className="navigation" aria-label={t`Screens`}>
      {places().map(([place, name]) => {
        // Settings and the like lie under the table only so that Back has somewhere to go.
        const isHere = place === route.place && (route.isPlace || place !== 'table');
        return (
          <a
            key={place}
            href={href(place)}
            aria-current={isHere ? (route.isPlace ? 'page' : true) : undefined}
            onClick={isHere && route.isPlace ? onStay : undefined}
          >
            <Icon svg={icons?.[place] ?? ''} />
            {name}
          </a>
        );
      })}
    </nav>
  );
}
