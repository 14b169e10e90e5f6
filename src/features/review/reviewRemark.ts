import { t } from '@lingui/core/macro';
import type { Position } from '../../rules/index.ts';
import { evaluationText } from '../../text/chances.ts';
import { sentences } from '../../text/format.ts';
import { fallText, hopelessText, mistakeName, mistakesOf, noMistakeText, takeawayText } from '../../text/review.ts';
import { drawing } from '../../ui/board/drawing.tsx';
import type { Remark } from '../../ui/board/useRemarks.ts';
import { openingFrame } from './model/moments.ts';
import type { OpenMistake } from './openMistake.ts';
import type { Reviewing } from './useReview.ts';

interface ReviewedFrame {
  readonly positions: readonly Position[];
  readonly index: number;
  readonly caption: string;
  readonly turned: boolean;
  /** The player has not stepped since the review began. */
  readonly isWaiting: boolean;
}

export const failedRemark = ({ restart }: Reviewing): Remark => ({
  text: t`The coach could not finish this review.`,
  tone: 'warning',
  actions: [{ label: t`Try again`, run: restart }],
});

/** What the review says and draws at one frame. Without `actions`, those of the replay stay. */
export function reviewRemark(frame: ReviewedFrame, reviewing: Reviewing, open: (opened: OpenMistake) => void): Remark {
  const { positions, index, caption, turned, isWaiting } = frame;
  const { state, review } = reviewing;
  if (state === 'failed') return failedRemark(reviewing);
  if (isWaiting) return { text: t`Reviewing each move…`, actions: [] };
  if (!review) return { text: caption };

  const position = positions[index];
  const isOpening = state === 'done' && index === openingFrame(review);
  const mistake = mistakesOf(review).find((one) => one.index === index);
  if (mistake) {
    return {
      text: isOpening
        ? takeawayText(review, positions)
        : `${mistakeName(mistake, position, turned)} · ${fallText(mistake)}`,
      tone: 'hint',
      ...drawing(position, { wrong: mistake.step }, turned),
      actions: [
        { label: t`Why?`, run: () => open({ mistake, startsAsking: false }) },
        { label: t`Try again`, run: () => open({ mistake, startsAsking: true }) },
      ],
    };
  }
  if (isOpening) return { text: sentences(noMistakeText(review), hopelessText(review, positions)), tone: 'good' };
  const evaluation = review.evaluations[index];
  return { text: evaluation ? `${caption} · ${evaluationText(position, evaluation)}` : caption };
}
