import type { ReactNode } from 'react';
import { common } from '../../text/common.ts';
import { goBack, routeOf } from '../routes.ts';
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

/** An empty, loading or failed state: what is so, and what to do about it. */
export function Placeholder({ text, busy, children }: { text: string; busy?: boolean; children?: ReactNode }) {
  return (
    <div className="placeholder">
      <p role="status">{text}</p>
      {busy && <progress aria-label={text} />}
      {children && <div className="actions">{children}</div>}
    </div>
  );
}
