import './summary.css';
import { t } from '@lingui/core/macro';
import type { Position, Review } from '../../rules/index.ts';
import { chanceText } from '../../text/chances.ts';
import { number, sentences } from '../../text/format.ts';
import { fallText, keyMomentOf, mistakeName, mistakesOf, noMistakeText } from '../../text/review.ts';
import { useTurned } from '../../ui/board/view.ts';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { averageMistake, averageShuffle, type Change } from './model/averages.ts';
import { Rounds } from './Rounds.tsx';
import { failedRemark } from './reviewRemark.ts';
import type { Reviewing } from './useReview.ts';

/** A very long game has the rest as dots on its graph. */
const MISTAKES_SHOWN = 50;

export type SummaryPart = 'mistakes' | 'figures';

interface Props {
  readonly positions: readonly Position[];
  readonly index: number;
  readonly onSeek: (index: number) => void;
}

function Mistakes({ review, positions, index, onSeek }: Props & { review: Review }) {
  const turned = useTurned();
  const mistakes = mistakesOf(review);
  const key = keyMomentOf(review);
  if (mistakes.length === 0) return <p className="note">{noMistakeText(review)}</p>;
  return (
    <section className="stack">
      {mistakes.slice(0, MISTAKES_SHOWN).map((mistake) => (
        <button
          key={mistake.index}
          type="button"
          className="mistake"
          aria-current={mistake.index === index ? 'step' : undefined}
          onClick={() => onSeek(mistake.index)}
        >
          <b>
            <WithCards text={mistakeName(mistake, positions[mistake.index], turned)} />
          </b>{' '}
          {mistake === key && <em>{t`Key moment`}</em>} <small>{fallText(mistake)}</small>
        </button>
      ))}
    </section>
  );
}

/** Only proofs average to exactly 0 or 1. */
const averageText = (chance: number) => chanceText({ chance, proven: Number.isInteger(chance) });

function luckText(change: Change): string {
  const [from, to] = [averageText(change.from), averageText(change.to)];
  if (from === to) return '';
  return change.to > change.from
    ? t`The shuffles were lucky: on average, one raised the chance to win from ${from} to ${to}.`
    : t`The shuffles were unlucky: on average, one lowered the chance to win from ${from} to ${to}.`;
}

function costText(change: Change): string {
  const [from, to] = [averageText(change.from), averageText(change.to)];
  return from === to ? '' : t`On average, a mistake lowered the chance to win from ${from} to ${to}.`;
}

function Figures({ review, positions, onSeek }: Props & { review: Review }) {
  const accuracy = [t`Accuracy, of 100`, review.accuracy === null ? '–' : number(review.accuracy)] as const;
  const { fill } = positions[0].rules;
  const [luck, cost] = [averageShuffle(review), averageMistake(review)];
  return (
    <>
      <Rounds review={review} positions={positions} onSeek={onSeek} />
      <section className="stack">
        {!fill && <Tiles figures={[accuracy]} />}
        <p className="note">
          {sentences(
            fill
              ? t`Accuracy is not measured where gaps fill from both sides.`
              : t`Accuracy is how well the moves were chosen, whatever the luck.`,
            luck !== null && luckText(luck),
            cost !== null && costText(cost),
          )}
        </p>
      </section>
      <p className="note">{t`The graph shows the chance to win if the coach played on. Dots are mistakes, and upright marks are shuffles. Where it is dotted, the coach is not sure.`}</p>
    </>
  );
}

/** A review of the whole game: its mistakes, or its skill and luck. */
export function Summary({ reviewing, part, ...props }: Props & { reviewing: Reviewing; part: SummaryPart }) {
  const { state, review } = reviewing;
  const Part = part === 'mistakes' ? Mistakes : Figures;
  return (
    <div className="summary stack">
      {state === 'done' && review ? (
        <Part {...props} review={review} />
      ) : (
        <p className="note">{state === 'failed' ? failedRemark(reviewing).text : t`Reviewing each move…`}</p>
      )}
    </div>
  );
}
