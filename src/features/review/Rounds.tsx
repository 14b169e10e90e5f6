import { t } from '@lingui/core/macro';
import { type Review, type Rules, shapeOf } from '../../rules/index.ts';
import { number, sentences } from '../../text/format.ts';
import { homeText } from '../../text/results.ts';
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
  const [shuffle, count] = [number(place), number(par - reached)];
  const isWhole = review.rounds.length === 1;
  const share = (cards: number) => `${(cards / shapeOf(rules).cards.length) * 100}%`;
  const note = sentences(
    round.ended && par > reached && t`The coach would have placed ${count} more.`,
    roundNote(review, round, rules.shuffles === 'unlimited'),
  );
  return (
    <button type="button" className="round" onClick={() => onSeek(round.last)}>
      {!isWhole && <b>{place === 0 ? t`Before the first shuffle` : t`After shuffle ${shuffle}`}</b>}
      <span>{homeText(reached, rules)}</span>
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
      {props.review.rounds.slice(0, ROUNDS_SHOWN).map(({ first }, place) => (
        <Round key={first} {...props} place={place} />
      ))}
      <p className="note">{t`The dashes show how far the coach would have got with the same cards.`}</p>
    </section>
  );
}
