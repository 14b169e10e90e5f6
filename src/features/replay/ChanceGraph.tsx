import { memo } from 'react';
import type { Evaluation, Review } from '../../rules/index.ts';
import { mistakesOf } from '../../text/review.ts';

/** The chance at each frame that is reviewed so far, in a box of 100 by 100. */
export const ChanceGraph = memo(function ChanceGraph({ review }: { review: Review }) {
  const last = Math.max(1, review.evaluations.length - 1);
  const known = review.evaluations.filter((evaluation): evaluation is Evaluation => evaluation !== null);
  const points = known.map(({ chance }, index) => `${(index / last) * 100} ${(1 - chance) * 100}`);
  if (points.length === 0) return null;
  const isSettled = (index: number) => known[index].settled && known[index - 1].settled;
  const stretches = (settled: boolean) =>
    points.map((point, index) => (index > 0 && isSettled(index) === settled ? 'L' : 'M') + point).join('');
  return (
    <>
      <path className="chart-area" d={`M0 100L${points.join('L')}V100`} />
      <path className="chart-line" d={stretches(true)} />
      <path className="chart-line unfinished" d={stretches(false)} />
      <path
        className="mistake-dots"
        d={mistakesOf(review)
          .map(({ index }) => (points[index] ? `M${points[index]}h0` : ''))
          .join('')}
      />
    </>
  );
});
