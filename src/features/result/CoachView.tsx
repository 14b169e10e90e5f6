import { t } from '@lingui/core/macro';
import type { Position, Review } from '../../rules/index.ts';
import { number, sentences, signed } from '../../text/format.ts';
import { keyMomentOf, keyMomentText, mistakeNumber, mistakesOf, noMistakeText } from '../../text/review.ts';

// What a game's review adds to its result.

const ROUNDS_SHOWN = 5;

/** The cards that each round brought home, against the coach's from the same start. */
export function ParTable({ rounds }: Pick<Review, 'rounds'>) {
  const shown = rounds.map((round, place) => ({ ...round, place })).slice(-ROUNDS_SHOWN);
  return (
    <table className="par-table" aria-label={t`Cards brought home`}>
      <thead>
        <tr>
          <th scope="row">{t`Round`}</th>
          {shown.map(({ place }) => (
            <th key={place} scope="col">
              {number(place + 1)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t`Your cards home`}</th>
          {shown.map(({ place, reached, kept }) => (
            <td key={place}>{signed(reached - kept)}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t`The coach’s par`}</th>
          {shown.map(({ place, par, kept, settled }) => {
            const cards = signed(par - kept);
            return <td key={place}>{settled ? cards : t`about ${cards}`}</td>;
          })}
        </tr>
      </tbody>
    </table>
  );
}

/** Where a lost game turned. */
export function turningText(review: Review, positions: readonly Position[]): string {
  const key = keyMomentOf(mistakesOf(review));
  if (!key) {
    const lostFrom = review.evaluations.findIndex((evaluation) => evaluation?.proven && evaluation.chance === 0);
    const wasShuffle = lostFrom > 0 && positions[lostFrom].shufflesUsed > positions[lostFrom - 1].shufflesUsed;
    return wasShuffle ? t`It turned at the last shuffle: no line could win after it.` : noMistakeText(review);
  }
  return sentences(mistakeNumber(key, positions[key.index]), keyMomentText(key, positions[key.index]));
}
