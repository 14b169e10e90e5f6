import type { ReactNode } from 'react';
import { common } from '../../text/common.ts';
import { goBack, href, routeOf } from '../routes.ts';
import { Heading } from './Heading.tsx';
import { IconButton } from './IconButton.tsx';
import { back } from './icons.ts';
import { Navigation } from './Navigation.tsx';

interface BarProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly children?: ReactNode;
}

/** The top of every screen but the table. */
export function PageBar({ title, subtitle, children }: BarProps) {
  return (
    <header className="bar">
      <title>{common.pageTitle(title)}</title>
      <IconButton icon={back} label={common.back} onClick={goBack} />
      <Heading>
        {title} {subtitle && <small>{subtitle}</small>}
      </Heading>
      {children ?? <Navigation current={routeOf(location.hash).screen} />}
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
        {common.toTable}
      </a>
      {children}
    </Placeholder>
  );
}
