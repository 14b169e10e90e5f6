import { memo } from 'react';
import { common, screens } from '../../text/common.ts';
import { href, type Screen } from '../routes.ts';

const TABS = ['table', 'daily', 'history', 'statistics', 'settings'] as const;

/** Shown where there is room. On a phone the menu has the same links. */
export const Navigation = memo(function Navigation({ current }: { current: Screen }) {
  return (
    <nav className="navigation" aria-label={common.navigation}>
      {TABS.map((screen) => (
        <a key={screen} href={href(screen)} aria-current={screen === current ? 'page' : undefined}>
          {screens[screen]}
        </a>
      ))}
    </nav>
  );
});
