import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { IconButton } from '../kit/buttons.tsx';
import { back, menu } from '../kit/icons.ts';
import { currentRoute, goBack, href, type Screen } from '../navigation/addresses.ts';
import { part, withPart } from '../parts.ts';
import { useServices } from '../services.ts';

/** A screen's heading. It takes the focus, so that a screen reader names each screen as it opens. */
export function Heading({ children }: { children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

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
export function Navigation({ current }: { current: Screen }) {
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

const PLACES = part(() => import('./places.tsx'));

/** The menu away from the table, which has only the places. */
export function MenuButton() {
  const services = useServices();
  const [isOpen, setOpen] = useState(false);
  const open = () => withPart(PLACES, services, () => setOpen(true));
  return (
    <>
      <IconButton className="menu-button" icon={menu} label={t`Menu`} aria-haspopup="dialog" onClick={open} />
      {isOpen && PLACES.module && <PLACES.module.PlacesDialog onClose={() => setOpen(false)} />}
    </>
  );
}

interface BarProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly onBack?: () => void;
  readonly children?: ReactNode;
}

/** The top of every screen but the table. */
export function PageBar({ title, subtitle, onBack = goBack, children }: BarProps) {
  return (
    <header className="bar">
      <title>{t`${title} · Gaps Solitaire`}</title>
      <IconButton className="directed" icon={back} label={t`Back`} onClick={onBack} />
      <Heading>
        <span>{title}</span> {subtitle && <small>{subtitle}</small>}
      </Heading>
      {children ?? (
        <>
          <Navigation current={currentRoute().screen} />
          <MenuButton />
        </>
      )}
    </header>
  );
}

export function Page({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="screen">
      <PageBar title={title} />
      <main className="page">
        <div className="page-content">{children}</div>
      </main>
    </div>
  );
}

interface PlaceholderProps {
  readonly text: string;
  readonly busy?: boolean;
  readonly children?: ReactNode;
}

/** An empty, loading or failed state: what is so, and what to do about it. */
export function Placeholder({ text, busy, children }: PlaceholderProps) {
  return (
    <div className="placeholder">
      <p role="status">{text}</p>
      {busy && <progress aria-label={text} />}
      {children && <div className="actions">{children}</div>}
    </div>
  );
}

/** A placeholder whose first offer is the game in progress. */
export function BackToGame({ text, busy, children }: PlaceholderProps) {
  return (
    <Placeholder text={text} busy={busy}>
      <a className="button primary" href={href('table')}>
        {t`Back to the game`}
      </a>
      {children}
    </Placeholder>
  );
}
