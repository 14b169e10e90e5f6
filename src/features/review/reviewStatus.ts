import { plural, t } from '@lingui/core/macro';
import type { Mistake, Position } from '../../rules/index.ts';
import { evaluationText } from '../../text/chances.ts';
import { fallText, mistakeName, mistakesOf, noMistakeText } from '../../text/review.ts';
import type { Status } from '../../ui/kit/StatusLine.tsx';
import type { MistakePlace } from './openMistake.ts';
import type { Reviewing } from './useReview.ts';

/** A mistake that is looked into: by its reason, or by a second try first. */
export interface OpenMistake extends Pick<MistakePlace, 'startsAsking' | 'opener'> {
  readonly mistake: Mistake;
}

interface ReviewedStep {
  readonly positionAt: (index: number) => Position;
  readonly index: number;
  readonly caption: string;
  readonly turned: boolean;
}

export const mistakeActions = (
  mistake: Mistake,
  opener: OpenMistake['opener'],
  open: (opened: OpenMistake) => void,
) => [
  { label: t`Why?`, run: () => open({ mistake, opener, startsAsking: false }) },
  { label: t({ message: 'Retry', context: 'a move' }), run: () => open({ mistake, opener, startsAsking: true }) },
];

export const failedStatus = ({ restart }: Reviewing): Status => ({
  text: t`The coach could not finish this review.`,
  tone: 'warning',
  actions: [{ label: t`Try again`, run: restart }],
});

/** What the review has to say at one frame. Without `actions`, those of the replay stay. */
export function reviewStatus(step: ReviewedStep, reviewing: Reviewing, open: (opened: OpenMistake) => void): Status {
  const { positionAt, index, caption, turned } = step;
  const { state, review } = reviewing;
  if (state === 'failed') return failedStatus(reviewing);

  const mistakes = mistakesOf(review);
  const mistake = mistakes.find((one) => one.index === index - 1);
  if (mistake) {
    const text = `${mistakeName(mistake, positionAt(mistake.index), turned)} · ${fallText(mistake)}`;
    return { text, tone: 'warning', actions: mistakeActions(mistake, 'status', open) };
  }
  if (index > 0) {
    const evaluation = review?.evaluations[index];
    return { text: evaluation ? `${caption} · ${evaluationText(positionAt(index), evaluation)}` : caption };
  }
  if (state === 'working' || !review) return { text: t`Reviewing each move…`, actions: [] };
  const count = mistakes.length;
  if (count === 0) return { text: noMistakeText(review), tone: 'good' };
  return { text: plural(count, { one: '# costly move found.', other: '# costly moves found.' }), tone: 'hint' };
}
