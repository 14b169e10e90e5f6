import './lists.css';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Judgement } from '../../rules/index.ts';
import { review as text } from '../../text/replay.ts';
import { WithCards } from '../common/Suit.tsx';
import { stepFrom } from './frames.ts';
import { costSwing, luckSwing, mistakesOf } from './mistakes.ts';
import type { Reviewing } from './useReview.ts';

const SHUFFLES_SHOWN = 10;

interface Props {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly reviewing: Reviewing;
  readonly onSeek: (index: number) => void;
  readonly onRetry: (mistake: Judgement) => void;
}

export function ReviewPanel({ game, timeline, reviewing: { state, review }, onSeek, onRetry }: Props) {
  const mistakes = mistakesOf(review);
  const shuffles = (review?.judgements ?? []).filter(({ index }) => stepFrom(game, timeline, index) === 'shuffle');
  return (
    <section className="review-panel">
      <h2>{text.costliest}</h2>
      {mistakes.length === 0 && (
        <p className="note">{{ working: text.working, done: text.flawless, failed: text.failed }[state]}</p>
      )}
      {mistakes.map((mistake) => (
        <button key={mistake.index} type="button" className="move" onClick={() => onRetry(mistake)}>
          <span>
            <WithCards
              text={text.mistake(mistake.index, stepFrom(game, timeline, mistake.index), costSwing(review, mistake))}
            />
          </span>
          <b className="retry">{text.retry}</b>
        </button>
      ))}
      {shuffles.length > 0 && <h2>{text.shuffles}</h2>}
      {shuffles.slice(0, SHUFFLES_SHOWN).map((shuffle) => (
        <button key={shuffle.index} type="button" className="move" onClick={() => onSeek(shuffle.index + 1)}>
          <span>{text.luck(shuffle.index, luckSwing(review, shuffle))}</span>
        </button>
      ))}
      <p className="note">
        {text.graphKey} {text.luckNote}
      </p>
    </section>
  );
}
