import './summary.css';
import { t } from '@lingui/core/macro';
import type { Mistake, Position, Review } from '../../rules/index.ts';
import { number, signed } from '../../text/format.ts';
import { reasonText } from '../../text/reasons.ts';
import { fallText, keyMomentOf, keyMomentText, mistakeName, mistakesOf, noMistakeText } from '../../text/review.ts';
import { useTurned } from '../board/view.ts';
import { Actions } from '../kit/buttons.tsx';
import { WithCards } from '../kit/Suit.tsx';
import { Tiles } from '../kit/Tiles.tsx';
import { Rounds } from './Rounds.tsx';
import { failedStatus, type Studied, studyActions } from './reviewStatus.ts';
import type { Reviewing } from './useReview.ts';

/** A very long game has the rest as dots on its graph. */
const MISTAKES_SHOWN = 50;

interface Props {
  readonly reviewing: Reviewing;
  readonly positionAt: (index: number) => Position;
  readonly onSeek: (index: number) => void;
  readonly onStudy: (studied: Studied) => void;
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

function Figures({ review: { accuracy, judgements, evaluations } }: { review: Review }) {
  const points = (values: number[]) => signed(Math.round(values.reduce((sum, value) => sum + value, 0) * 100));
  // What an unfinished search did not find is no bad luck.
  const known = judgements.filter(({ index, luck }) => luck > 0 || evaluations[index + 1]?.settled);
  return (
    <Tiles
      figures={[
        [t`Accuracy, of 100`, accuracy === null ? '–' : number(accuracy)],
        [t`Points from luck`, points(known.map(({ luck }) => luck))],
        [t`Points from mistakes`, points(judgements.map(({ cost }) => -cost))],
      ]}
    />
  );
}

/** What a review opens with: the key moment, skill and luck, each round against par, and every mistake. */
export function Summary({ reviewing, positionAt, onSeek, onStudy }: Props) {
  const { state, review } = reviewing;
  if (state !== 'done' || !review) {
    const { text, actions } = state === 'failed' ? failedStatus(reviewing) : { text: t`Reviewing each move…` };
    return (
      <div className="summary">
        <p className="note">{text}</p>
        <Actions actions={actions} />
      </div>
    );
  }
  const mistakes = mistakesOf(review);
  const key = keyMomentOf(mistakes);
  return (
    <div className="summary">
      <section className="key-moment" data-clean={!key} data-index={key?.index}>
        <h2>{key ? keyMomentText(key, positionAt(key.index)) : noMistakeText(review)}</h2>
        {key && (
          <p>
            <MistakeWords mistake={key} position={positionAt(key.index)} />
          </p>
        )}
        <Actions actions={key && studyActions(key, 'key-moment', onStudy)} />
      </section>
      <Figures review={review} />
      <Rounds review={review} onSeek={onSeek} />
      {mistakes.length > 1 && (
        <section>
          <h2>{t`Costly moves`}</h2>
          {mistakes.slice(0, MISTAKES_SHOWN).map((mistake) => (
            <button
              key={mistake.index}
              type="button"
              className="mistake"
              data-index={mistake.index}
              onClick={() => onStudy({ mistake, opener: 'list', startsAsking: false })}
            >
              <MistakeWords mistake={mistake} position={positionAt(mistake.index)} />
            </button>
          ))}
        </section>
      )}
      <p className="note">{t`Points are those of the chance to win, and every chance assumes the coach’s play from there on. Accuracy counts only your real decisions, so luck and forced moves leave it alone.`}</p>
      <p className="note">{t`In the graph, dots are costly moves, upright lines are shuffles, and a dotted stretch is an unfinished search.`}</p>
    </div>
  );
}
