import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Judgement } from '../../rules/index.ts';
import { common } from '../../text/common.ts';
import { review as text } from '../../text/replay.ts';
import type { Status } from '../common/StatusLine.tsx';
import { stepFrom } from './frames.ts';
import { costSwing, mistakesOf } from './mistakes.ts';
import type { Reviewing } from './useReview.ts';

interface Frame {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly index: number;
  readonly caption: string;
}

/** What the review has to say at one frame. Without `actions`, those of the replay stay. */
export function reviewStatus(frame: Frame, reviewing: Reviewing, retry: (mistake: Judgement) => void): Status {
  const { game, timeline, index, caption } = frame;
  const { state, review, restart } = reviewing;
  if (state === 'failed')
    return { text: text.failed, tone: 'warning', actions: [{ label: common.tryAgain, run: restart }] };
  if (timeline.frames.length === 1) return { text: text.nothingPlayed };

  // The frames on both sides of a costly move offer to retry it.
  const mistakes = mistakesOf(review);
  const near =
    mistakes.find((mistake) => mistake.index === index) ?? mistakes.find((mistake) => mistake.index === index - 1);
  if (near && index > 0) {
    const words = text.mistake(near.index, stepFrom(game, timeline, near.index), costSwing(review, near));
    return { text: words, tone: 'warning', actions: [{ label: text.retry, run: () => retry(near) }] };
  }
  if (index > 0) {
    const evaluation = review?.evaluations[index];
    return { text: evaluation ? `${caption} · ${text.chance(evaluation)}` : caption };
  }
  if (state === 'working') return { text: text.working, actions: [] };
  if (mistakes.length === 0) return { text: text.flawless, tone: 'good', actions: [] };
  return {
    text: text.summary(mistakes.length),
    tone: 'hint',
    actions: [{ label: text.toWorst, run: () => retry(mistakes[0]) }],
  };
}
