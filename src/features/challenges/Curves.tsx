import { t } from '@lingui/core/macro';
import { number } from '../../text/format.ts';
import { LineChart } from '../../ui/kit/charts.tsx';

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
      <h2>{t`Cards in place, move by move`}</h2>
      <LineChart
        label={t`Cards in place after move ${move}. You: ${own}. ${name}: ${other}.`}
        scale={[cards, cards / 2, 0].map(number)}
        from={t`The deal`}
        to={t`Move ${last}`}
      >
        <polyline className="chart-line" points={points(mine)} />
        <polyline className="chart-line theirs" points={points(theirs)} />
      </LineChart>
      <ul className="curve-key row wrapping plain-list" aria-hidden="true">
        <li>{t`You`}</li>
        <li className="theirs">{name}</li>
      </ul>
    </section>
  );
}
