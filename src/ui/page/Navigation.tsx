import { t } from '@lingui/core/macro';
import { use } from 'react';
import { CurrentRoute, href, type RouteName } from '../navigation/addresses.ts';

const tabs = (): [RouteName, string][] => [
  ['table', t({ message: 'Play', context: 'screen' })],
  ['daily', t`Daily deal`],
  ['puzzles', t`Puzzles`],
  ['analysis', t`Analysis`],
  ['history', t`History`],
];

/** Shown where there is room. The menu has these places and the others. */
export function Navigation() {
  const current = use(CurrentRoute).name;
  return (
    <nav className="navigation" aria-label={t`Screens`}>
      {tabs().map(([screen, title]) => (
        <a key={screen} href={href(screen)} aria-current={screen === current ? 'page' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}
