import '../../ui/kit/charts.css';
import { t } from '@lingui/core/macro';
import { number } from '../../text/format.ts';

interface Props {
  /** The cards home after each number of moves. */
  readonly mine: readonly number[];
  readonly theirs: readonly number[];
  readonly name: string;
  readonly cards: number;
}

export function Curves({ mine, theirs, name, cards }: Props) {
  const longest = Math.max(2, mine.length, theirs.length) - 1;
  const points = (counts: readonly number[]) =>
    counts.map((home, move) => `${(move / longest) * 100},${(1 - home / cards) * 100}`).join(' ');
  const half = Math.floor(longest / 2);
  const [move, last] = [number(half), number(longest)];
  const [own, other] = [mine, theirs].map((counts) => number(counts[Math.min(half, counts.length - 1)]));
  return (
    <section className="panel">
      <h2>{t`Cards home, move by move`}</h2>
      <div
        className="trend one-way"
        role="img"
        aria-label={t`Cards home after move ${move}. You: ${own}. ${name}: ${other}.`}
      >
        <div className="trend-scale">
          {[cards, cards / 2, 0].map((count) => (
            <span key={count}>{number(count)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path className="chart-grid" d="M0 0h100M0 50h100M0 100h100" />
          <polyline className="chart-line" points={points(mine)} />
          <polyline className="chart-line theirs" points={points(theirs)} />
        </svg>
        <div className="trend-dates">
          <span>{t`The deal`}</span>
          <span>{t`Move ${last}`}</span>
        </div>
      </div>
      <ul className="curve-key" aria-hidden="true">
        <li>{t`You`}</li>
        <li className="theirs">{name}</li>
      </ul>
    </section>
  );
}
