import './statusLine.css';
import { type Action, Actions } from './buttons.tsx';
import { keepFitted } from './fitting.ts';
import { WithCards } from './Suit.tsx';

export interface Status {
  readonly text: string;
  readonly tone?: 'quiet' | 'warning' | 'good' | 'hint';
  readonly actions?: readonly Action[];
  /** None of the actions stands out. */
  readonly isPlain?: boolean;
}

/** The line under a board. It has a place of its own and a fixed height, so that a message hides and moves no card. */
export function StatusLine({ text, tone, actions = [], isPlain }: Status) {
  return (
    <div className={actions.length > 0 ? 'status with-actions' : 'status'} data-tone={tone} ref={keepFitted}>
      <p>
        <WithCards text={text} />
      </p>
      <Actions actions={actions} isPlain={isPlain} />
    </div>
  );
}
