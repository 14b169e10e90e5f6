import { t } from '@lingui/core/macro';
import { type Review, type RoundReport, type Rules, shapeOf } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { parText } from '../../text/review.ts';
import { roundNote } from './roundNote.ts';

const ROUNDS_SHOWN = 10;

interface Props {
  readonly review: Review;
  readonly rules: Rules;
}

function Round({ review, rules, round, place }: Props & { round: RoundReport; place: number }) {
  const { kept, reached, par } = round;
  const ordinal = number(place + 1);
  const share = (cards: number) => `${(cards / shapeOf(rules).cards.length) * 100}%`;
  const note = roundNote(review, round, rules.shuffles === 'unlimited');
  return (
    <>
      <b>{t`Round ${ordinal}`}</b>
      <span>{parText(round)}</span>
      <span className="round-bar" aria-hidden="true">
        <span className="par" style={{ width: share(par) }} />
        <span className="reached" style={{ width: share(reached) }} />
        <span className="kept" style={{ width: share(Math.min(kept, reached)) }} />
      </span>
      {note && <small>{note}</small>}
    </>
  );
}

export function Rounds({ review, rules, onSeek }: Props & { onSeek: (index: number) => void }) {
  return (
    <section className="stack">
      <h2>{t`Cards brought home`}</h2>
      {review.rounds.slice(0, ROUNDS_SHOWN).map((round, place) => (
        <button key={round.first} type="button" className="round" onClick={() => onSeek(round.last)}>
          <Round review={review} rules={rules} round={round} place={place} />
        </button>
      ))}
      <p className="note">{t`Par is what the coach brings home from the same start.`}</p>
    </section>
  );
}
