import { t } from '@lingui/core/macro';
import { CARDS_IN_PLAY, type Evaluation, type Review, type RoundReport } from '../../rules/index.ts';
import { chanceText, isUndecided } from '../../text/chances.ts';
import { number } from '../../text/format.ts';
import { parText } from '../../text/review.ts';

const ROUNDS_SHOWN = 10;
const NOTABLE_LUCK = 0.03;

/** What the shuffle that started a round brought. */
function luckText({ evaluations, judgements }: Review, { first }: RoundReport): string {
  const luck = judgements.find(({ index }) => index === first - 1)?.luck;
  if (luck === undefined) return '';
  const dealt = evaluations[first] as Evaluation;
  const [from, to] = [chanceText({ chance: dealt.chance - luck, proven: false }), chanceText(dealt)];
  if (luck >= NOTABLE_LUCK) return t`A lucky shuffle: about ${from} became ${to}.`;
  if (isUndecided(dealt)) return t`No win was found after this shuffle, in an unfinished search.`;
  if (luck > -NOTABLE_LUCK) return t`The shuffle went about as expected.`;
  return dealt.settled
    ? t`An unlucky shuffle: about ${from} became ${to}.`
    : t`Probably an unlucky shuffle: about ${from} became ${to}.`;
}

function Round({ review, round, place }: { review: Review; round: RoundReport; place: number }) {
  const { kept, reached, par } = round;
  const ordinal = number(place + 1);
  const share = (cards: number) => `${(cards / CARDS_IN_PLAY.length) * 100}%`;
  const luck = luckText(review, round);
  return (
    <>
      <b>{t`Round ${ordinal}`}</b>
      <span>{parText(round)}</span>
      <span className="round-bar" aria-hidden="true">
        <span className="par" style={{ width: share(par) }} />
        <span className="reached" style={{ width: share(reached) }} />
        <span className="kept" style={{ width: share(Math.min(kept, reached)) }} />
      </span>
      {luck && <small>{luck}</small>}
    </>
  );
}

export function Rounds({ review, onSeek }: { review: Review; onSeek: (index: number) => void }) {
  return (
    <section>
      <h2>{t`Cards brought home`}</h2>
      {review.rounds.slice(0, ROUNDS_SHOWN).map((round, place) => (
        <button key={round.first} type="button" className="round" onClick={() => onSeek(round.last)}>
          <Round review={review} round={round} place={place} />
        </button>
      ))}
      <p className="note">{t`Par is what the coach brings home from the same start.`}</p>
    </section>
  );
}
