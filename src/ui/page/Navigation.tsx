import { t } from '@lingui/core/macro';
import { use } from 'react';
import { CurrentRoute, href } from '../navigation/addresses.ts';

const screenTitle = (screen: (typeof TABS)[number]): string =>
  ({
    table: t({ message: 'Play', context: 'screen' }),
    daily: t`Daily deal`,
    puzzles: t`Puzzles`,
    analysis: t`Analysis`,
    history: t`History`,
  })[screen];

const TABS = ['table', 'daily', 'puzzles', 'analysis', 'history'] as const;

/** Shown where there is room. The menu has these places and the others. */
export function Navigation() {
  const current = use(CurrentRoute).name;
  return (
    <nav className="navigation" aria-label={t`Screens`}>
      {TABS.map((screen) => (
        <a key={screen} href={href(screen)} aria-current={screen === current ? 'page' : undefined}>
          {screenTitle(screen)}
        </a>
      ))}
    </nav>
  );
}
