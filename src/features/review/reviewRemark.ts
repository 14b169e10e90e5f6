import { t } from '@lingui/core/macro';
import type { Mistake, Position } from '../../rules/index.ts';
import { evaluationText } from '../../text/chances.ts';
import { fallText, keyMomentOf, mistakeName, mistakesOf, takeawayText } from '../../text/review.ts';
import { shortfallText } from '../../text/rounds.ts';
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
  const marks = mistake && drawing(position, { wrong: mistake.step }, turned);
  const waysInto = (one: Mistake) => [
    { label: t`Why?`, run: () => open({ mistake: one, startsAsking: false }) },
    { label: t`Try again`, run: () => open({ mistake: one, startsAsking: true }) },
  ];
  if (isOpening) {
    const key = keyMomentOf(review);
    // The board shows which round is meant, and a phone has little room for words beside the buttons.
    if (review.takeaway?.kind === 'level-rows') {
      const text = shortfallText(review.rounds[review.takeaway.round], positions);
      return { text, tone: 'hint', ...(key && { actions: waysInto(key).slice(0, 1) }) };
    }
    const tone = review.takeaway ? 'hint' : 'good';
    return { text: takeawayText(review, positions), tone, ...marks, ...(key && { actions: waysInto(key) }) };
  }
  if (mistake) {
    const text = `${mistakeName(mistake, position, turned)} · ${fallText(mistake)}`;
    return { text, tone: 'hint', ...marks, actions: waysInto(mistake) };
  }
  const evaluation = review.evaluations[index];
  return { text: evaluation ? `${caption} · ${evaluationText(position, evaluation)}` : caption };
}
