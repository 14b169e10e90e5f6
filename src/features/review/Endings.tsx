import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { cardsHome, cellAt, type Position, ROWS, runLength, shapeOf } from '../../rules/index.ts';
import { cardInSigns, spoken } from '../../text/cards.ts';
import { listed, number } from '../../text/format.ts';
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
  const [own, coach, all] = [cardsHome(reached), cardsHome(possible), shapeOf(reached.rules).cards.length].map(
    (count) => number(count),
  );
  return (
    <div className="endings">
      <Ending title={t`Game: ${own} of ${all}`} end={reached} />
      <Ending title={t`Coach: ${coach} of ${all}`} end={possible} />
    </div>
  );
}
