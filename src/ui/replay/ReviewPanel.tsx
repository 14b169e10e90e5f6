import './lists.css';
import { t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Judgement } from '../../rules/index.ts';
import { useTurned } from '../board/view.ts';
import { WithCards } from '../kit/Suit.tsx';
import { stepFrom } from './frames.ts';
import { luckText, mistakesOf, mistakeText } from './review.ts';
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
  const turned = useTurned();
  const mistakes = mistakesOf(review);
  const shuffles = (review?.judgements ?? []).filter(({ index }) => stepFrom(game, timeline, index) === 'shuffle');
  return (
    <section className="review-panel">
      <h2>{t`Costliest moves`}</h2>
      {mistakes.length === 0 && (
        <p className="note">
          {
            {
              working: t`Reviewing each move…`,
              done: t`No move cost you anything worth noting.`,
              failed: t`The coach could not finish this review.`,
            }[state]
          }
        </p>
      )}
      {mistakes.map((mistake) => (
        <button key={mistake.index} type="button" className="move" onClick={() => onRetry(mistake)}>
          <span>
            <WithCards text={mistakeText(review, mistake, stepFrom(game, timeline, mistake.index), turned)} />
          </span>
          <b className="retry">{t({ message: 'Retry', context: 'a move' })}</b>
        </button>
      ))}
      {shuffles.length > 0 && <h2>{t`Luck in the shuffles`}</h2>}
      {shuffles.slice(0, SHUFFLES_SHOWN).map((shuffle) => (
        <button key={shuffle.index} type="button" className="move" onClick={() => onSeek(shuffle.index + 1)}>
          <span>{luckText(review, shuffle)}</span>
        </button>
      ))}
      <p className="note">
        {t`In the graph, dots are costly moves and dashed lines are shuffles.`}{' '}
        {t`A move is judged only on the cards you could see. What a shuffle brings is luck, not a mistake.`}
      </p>
    </section>
  );
}
