import './statusLine.css';
import type { Action } from '../../play/notices.ts';
import { Actions } from './buttons.tsx';
import { WithCards } from './Suit.tsx';

export interface Status {
  readonly text: string;
  readonly tone?: 'quiet' | 'warning' | 'good' | 'hint';
  readonly actions?: readonly Action[];
}

/** The line under a board. It has a place of its own, so that no message ever hides a card. */
export function StatusLine({ text, tone, actions }: Status) {
  return (
    <div className="status" data-tone={tone}>
      <p>
        <WithCards text={text} />
      </p>
      <Actions actions={actions} />
    </div>
  );
}
