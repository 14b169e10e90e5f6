import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { LinkButton } from '../kit/buttons.tsx';
import { href } from '../navigation/addresses.ts';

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
      <LinkButton label={t`Go to the game`} isPrimary href={href('table')} />
      {children}
    </Placeholder>
  );
}

export const Loading = () => <Placeholder text={t`Loading…`} busy />;
