import { t } from '@lingui/core/macro';
import { type Position, phaseOf, type Review } from '../../rules/index.ts';
import { hasEndlessShuffles } from '../../text/chances.ts';
import { homeText } from '../../text/results.ts';
import { coachEndOf, roundName } from '../../text/rounds.ts';
import { Endings } from './Endings.tsx';
import { roundNote } from './roundNote.ts';

const ROUNDS_SHOWN = 10;

interface Props {
  readonly review: Review;
  readonly positions: readonly Position[];
  readonly onSeek: (index: number) => void;
}

function Round({ review, positions, onSeek, place }: Props & { place: number }) {
  const round = review.rounds[place];
  const { last, ended, reached, chance, coachChance } = round;
  const end = positions[last];
  const note = roundNote(review, round, positions);
  // Beside a win, or where the coach would have lost too, the coach's runs teach nothing.
  const isCompared = coachChance > 0 && phaseOf(end) !== 'won';
  return (
    <button type="button" className="round" onClick={() => onSeek(last)}>
      {review.rounds.length > 1 && <b>{roundName(place)}</b>}
      <span>{homeText(reached, end.rules)}</span>
      <Endings
        own={{ name: t`You`, end, chance: ended ? chance : undefined }}
        coach={isCompared ? { end: coachEndOf(round, positions), chance: coachChance } : undefined}
      />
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
      {!hasEndlessShuffles(props.positions[0]) && props.review.rounds.length > 1 && (
        <p className="note">{t`The chances are for play as good as the coach’s from there on.`}</p>
      )}
    </section>
  );
}
