import { t } from '@lingui/core/macro';
import { type Review, type Rules, shapeOf } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { parText } from '../../text/review.ts';
import { roundNote } from './roundNote.ts';

const ROUNDS_SHOWN = 10;

interface Props {
  readonly review: Review;
  readonly rules: Rules;
  readonly onSeek: (index: number) => void;
}

function Round({ review, rules, onSeek, place }: Props & { place: number }) {
  const round = review.rounds[place];
  const { kept, reached, par } = round;
  const ordinal = number(place + 1);
  const share = (cards: number) => `${(cards / shapeOf(rules).cards.length) * 100}%`;
  const note = roundNote(review, round, rules.shuffles === 'unlimited');
  return (
    <button type="button" className="round" onClick={() => onSeek(round.last)}>
      <b>{t`Round ${ordinal}`}</b>
      <span>{parText(round)}</span>
      <span className="round-bar" aria-hidden="true">
        <span className="par" style={{ width: share(par) }} />
        <span className="reached" style={{ width: share(reached) }} />
        <span className="kept" style={{ width: share(Math.min(kept, reached)) }} />
      </span>
      {note && <small>{note}</small>}
    </button>
  );
}

export function Rounds(props: Props) {
  return (
    <section className="stack">
      <h2>{t`Cards brought home`}</h2>
      {props.review.rounds.slice(0, ROUNDS_SHOWN).map(({ first }, place) => (
        <Round key={first} {...props} place={place} />
      ))}
      <p className="note">{t`Par is what the coach brings home from the same start.`}</p>
    </section>
  );
}
