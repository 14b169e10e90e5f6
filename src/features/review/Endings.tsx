import { plural, t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { cardsHome, cellAt, type Position, ROWS, runLength, shapeOf } from '../../rules/index.ts';
import { cardInSigns, spoken } from '../../text/cards.ts';
import { listed } from '../../text/format.ts';
import { WithCards } from '../../ui/kit/Suit.tsx';

/** Each run as a bar, named by its last card. */
function Ending({ title, end }: { title: string; end: Position }) {
  const runs = ROWS.map((row) => {
    const length = runLength(end, row);
    return { row, length, last: length > 0 ? cardInSigns(end.cells[cellAt(row, length - 1)]) : '' };
  });
  const list = listed(runs.map(({ last }) => (last ? t`up to ${last}` : t`no run`)));
  return (
    <div className="ending" role="img" aria-label={spoken(t`${title}. Runs: ${list}.`)}>
      <b>{title}</b>
      {runs.map(({ row, length, last }) => (
        <span
          key={row}
          className="run"
          style={{ '--length': `${(length / shapeOf(end.rules).fullRun) * 100}%` } as CSSProperties}
        >
          <WithCards text={last || '–'} />
        </span>
      ))}
    </div>
  );
}

/** How the round ended, beside how it could have. The better ending need not have more cards in place. */
export function Endings({ reached, possible }: { reached: Position; possible: Position }) {
  const count = cardsHome(possible);
  const title =
    count > cardsHome(reached)
      ? plural(count, { other: 'Possible: # in place' })
      : plural(count, { other: 'Better: # in place' });
  return (
    <div className="endings">
      <Ending title={plural(cardsHome(reached), { other: 'Reached: # in place' })} end={reached} />
      <Ending title={title} end={possible} />
    </div>
  );
}
