import './summary.css';
import { t } from '@lingui/core/macro';
import type { Mistake, Position, Review } from '../../rules/index.ts';
import { hasEndlessShuffles } from '../../text/chances.ts';
import { number, signed } from '../../text/format.ts';
import { reasonText } from '../../text/reasons.ts';
import { fallText, keyMomentOf, keyMomentText, mistakeName, mistakesOf, noMistakeText } from '../../text/review.ts';
import { useTurned } from '../../ui/board/view.ts';
import { Actions } from '../../ui/kit/buttons.tsx';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { costPerMistake, luckPerShuffle } from './model/averages.ts';
import { Rounds } from './Rounds.tsx';
import { failedStatus, mistakeActions, type OpenMistake } from './reviewStatus.ts';
import type { Reviewing } from './useReview.ts';

/** A very long game has the rest as dots on its graph. */
const MISTAKES_SHOWN = 50;

interface Props {
  readonly reviewing: Reviewing;
  readonly positionAt: (index: number) => Position;
  readonly onSeek: (index: number) => void;
  readonly onOpen: (opened: OpenMistake) => void;
}

function MistakeWords({ mistake, position }: { mistake: Mistake; position: Position }) {
  const turned = useTurned();
  return (
    <>
      <span className="mistake-name">
        <b>
          <WithCards text={mistakeName(mistake, position, turned)} />
        </b>{' '}
        <small>{fallText(mistake)}</small>
      </span>{' '}
      <WithCards text={reasonText({ ...mistake, position }, turned)} />
    </>
  );
}

function Figures({ review, isEndless }: { review: Review; isEndless: boolean }) {
  const accuracy = [t`Accuracy, of 100`, review.accuracy === null ? '–' : number(review.accuracy)] as const;
  // With endless shuffles the chance never moves.
  if (isEndless) return <Tiles figures={[accuracy]} />;
  const points = (value: number | null) => (value === null ? '–' : signed(value));
  const luck = [t`Luck per shuffle`, points(luckPerShuffle(review))] as const;
  const cost = [t`Cost per mistake`, points(costPerMistake(review))] as const;
  return (
    <section className="stack">
      <Tiles figures={[accuracy, luck, cost]} />
      <p className="note">{t`Luck and cost are in points of the chance to win: from 50% to 60% is +10.`}</p>
    </section>
  );
}

/** What a review opens with: the key moment, skill and luck, each round against par, and every mistake. */
export function Summary({ reviewing, positionAt, onSeek, onOpen }: Props) {
  const { state, review } = reviewing;
  if (state !== 'done' || !review) {
    const { text, actions } = state === 'failed' ? failedStatus(reviewing) : { text: t`Reviewing each move…` };
    return (
      <div className="summary stack">
        <p className="note">{text}</p>
        <Actions actions={actions} />
      </div>
    );
  }
  const mistakes = mistakesOf(review);
  const key = keyMomentOf(mistakes);
  const isEndless = hasEndlessShuffles(positionAt(0));
  return (
    <div className="summary stack">
      <section className="key-moment stack" data-clean={!key} data-index={key?.index}>
        <h2>{key ? keyMomentText(key, positionAt(key.index)) : noMistakeText(review)}</h2>
        {key && (
          <p>
            <MistakeWords mistake={key} position={positionAt(key.index)} />
          </p>
        )}
        <Actions actions={key && mistakeActions(key, 'key-moment', onOpen)} />
      </section>
      <Figures review={review} isEndless={isEndless} />
      <Rounds review={review} rules={positionAt(0).rules} onSeek={onSeek} />
      {mistakes.length > 1 && (
        <section className="stack">
          <h2>{t`Costly moves`}</h2>
          {mistakes.slice(0, MISTAKES_SHOWN).map((mistake) => (
            <button
              key={mistake.index}
              type="button"
              className="mistake"
              data-index={mistake.index}
              onClick={() => onOpen({ mistake, opener: 'list', startsAsking: false })}
            >
              <MistakeWords mistake={mistake} position={positionAt(mistake.index)} />
            </button>
          ))}
        </section>
      )}
      <p className="note">{t`Every chance assumes the coach’s play from there on. Accuracy counts only your real decisions, so luck and forced moves leave it alone.`}</p>
      <p className="note">{t`In the graph, dots are costly moves, upright lines are shuffles, and a dotted stretch is an unfinished search.`}</p>
    </div>
  );
}
