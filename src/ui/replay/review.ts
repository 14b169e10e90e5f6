import { plural, t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Evaluation, Judgement, Review, Step } from '../../rules/index.ts';
import { chanceText, number, percent } from '../../text/format.ts';
import { stepName } from '../board/labels.ts';
import type { Status } from '../kit/StatusLine.tsx';
import { stepFrom } from './frames.ts';
import type { Reviewing } from './useReview.ts';

// A review's findings in words.

const MISTAKES_SHOWN = 6;
const NOTABLE_LUCK = 0.02;

/** The moves that cost the most, worst first. */
export const mistakesOf = (review: Review | null): Judgement[] =>
  (review?.judgements ?? [])
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MISTAKES_SHOWN);

const chanceAt = (review: Review | null, index: number) => review?.evaluations[index]?.chance ?? 0;
const bounded = (chance: number) => Math.max(0, Math.min(1, chance));

export function mistakeText(review: Review | null, { index, cost }: Judgement, played: Step, turned: boolean): string {
  const before = Math.max(cost, chanceAt(review, index));
  const [step, move, from, to] = [number(index + 1), stepName(played, turned), percent(before), percent(before - cost)];
  return t`Step ${step}, ${move}, cut the chance from ${from} to ${to}.`;
}

export function luckText(review: Review | null, { index, luck }: Judgement): string {
  const after = chanceAt(review, index + 1);
  const before = bounded(after - luck);
  const [step, from, to] = [number(index + 1), percent(before), percent(after)];
  if (Math.abs(after - before) < NOTABLE_LUCK) return t`Step ${step}: cards as expected.`;
  return after > before ? t`Step ${step}: good luck, ${from} to ${to}.` : t`Step ${step}: bad luck, ${from} to ${to}.`;
}

function evaluationText(evaluation: Evaluation): string {
  const chance = chanceText(evaluation);
  return evaluation.proven ? t`${chance} proven` : t`${chance} estimated`;
}

interface Frame {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly index: number;
  readonly caption: string;
  readonly turned: boolean;
}

/** What the review has to say at one frame. Without `actions`, those of the replay stay. */
export function reviewStatus(frame: Frame, reviewing: Reviewing, retry: (mistake: Judgement) => void): Status {
  const { game, timeline, index, caption, turned } = frame;
  const { state, review, restart } = reviewing;
  if (state === 'failed')
    return {
      text: t`The coach could not finish this review.`,
      tone: 'warning',
      actions: [{ label: t`Try again`, run: restart }],
    };
  if (timeline.frames.length === 1) return { text: t`No move has been played yet.` };

  // The frames on both sides of a costly move offer to retry it.
  const mistakes = mistakesOf(review);
  const near =
    mistakes.find((mistake) => mistake.index === index) ?? mistakes.find((mistake) => mistake.index === index - 1);
  if (near && index > 0) {
    const words = mistakeText(review, near, stepFrom(game, timeline, near.index), turned);
    return {
      text: words,
      tone: 'warning',
      actions: [{ label: t({ message: 'Retry', context: 'a move' }), run: () => retry(near) }],
    };
  }
  if (index > 0) {
    const evaluation = review?.evaluations[index];
    return { text: evaluation ? `${caption} · ${evaluationText(evaluation)}` : caption };
  }
  if (state === 'working') return { text: t`Reviewing each move…`, actions: [] };
  const count = mistakes.length;
  if (count === 0) return { text: t`No move cost you anything worth noting.`, tone: 'good', actions: [] };
  return {
    text: plural(count, { one: '# costly move found.', other: '# costly moves found.' }),
    tone: 'hint',
    actions: [{ label: t`Retry the worst`, run: () => retry(mistakes[0]) }],
  };
}
