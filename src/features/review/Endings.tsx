import './endings.css';
import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { cellAt, type Position, phaseOf, ROWS, runLength, shapeOf } from '../../rules/index.ts';
import { cardInSigns, spoken } from '../../text/cards.ts';
import { hasEndlessShuffles } from '../../text/chances.ts';
import { listed } from '../../text/format.ts';
import { estimateText } from '../../text/rounds.ts';
import { WithCards } from '../../ui/kit/Suit.tsx';

export interface Ending {
  readonly name: string;
  readonly end: Position;
  /** A round that is still being played has none. */
  readonly chance?: number;
}

function outcomeText({ end, chance }: Ending): string {
  const phase = phaseOf(end);
  if (phase === 'won') return t`Won`;
  if (phase === 'lost') return t`Lost`;
  if (chance === undefined) return '';
  if (hasEndlessShuffles(end)) return t`needs a shuffle`;
  const share = estimateText(chance);
  return t`${share} to win`;
}

/** Each run as a bar, named by its last card. */
function Runs(ending: Ending) {
  const { name, end } = ending;
  const runs = ROWS.map((row) => {
    const length = runLength(end, row);
    return { row, length, last: length > 0 ? cardInSigns(end.cells[cellAt(row, length - 1)]) : '' };
  });
  const list = listed(runs.map(({ last }) => (last ? t`up to ${last}` : t`no run`)));
  const outcome = outcomeText(ending);
  const title = outcome ? `${name} · ${outcome}` : name;
  return (
    <span className="ending" role="img" aria-label={spoken(t`${title}. Runs: ${list}.`)}>
      <span className="ending-title">
        <span>
          <WithCards text={name} />
        </span>{' '}
        <b>{outcome}</b>
      </span>
      {runs.map(({ row, length, last }) => (
        <span
          key={row}
          className="run"
          style={{ '--length': `${(length / shapeOf(end.rules).fullRun) * 100}%` } as CSSProperties}
        >
          <WithCards text={last || '–'} />
        </span>
      ))}
    </span>
  );
}

/** How a round ended, beside how it could have. Each is headed by its chance, as more cards need not be better. */
export function Endings({ own, coach }: { own: Ending; coach?: Omit<Ending, 'name'> }) {
  return (
    <span className="endings">
      <Runs {...own} />
      {coach && <Runs name={t`Coach`} {...coach} />}
    </span>
  );
}
