import { t } from '@lingui/core/macro';
import { trendOf } from '../../library/statistics.ts';
import { number, sentences } from '../../text/format.ts';
import { TrendChart } from '../../ui/kit/charts.tsx';
import { Tiles } from '../../ui/kit/Tiles.tsx';
import { FIRST_RATING, type RatedTry, ratingOf, SETTLING_TRIES } from '../puzzles/model/rating.ts';

const SCALE_STEP = 100;

function RatingChart({ tries }: { tries: readonly RatedTry[] }) {
  const ratings = [{ at: tries[0].at, rate: FIRST_RATING }, ...tries.map(({ at, rating }) => ({ at, rate: rating }))];
  const points = trendOf(ratings, 1);
  const rates = points.map(({ rate }) => rate);
  const low = Math.floor(Math.min(...rates) / SCALE_STEP) * SCALE_STEP;
  const span = Math.max(SCALE_STEP, Math.ceil((Math.max(...rates) - low) / SCALE_STEP) * SCALE_STEP);
  return (
    <TrendChart
      title={t`Rating over time`}
      trend={points.map(({ at, rate }) => ({ at, rate: (rate - low) / span }))}
      format={(share) => number(Math.round(low + share * span))}
      note={t`It rises when your first try is right, and falls with a wrong move, a hint or a skip.`}
    />
  );
}

export function RatingFigures({ tries }: { tries: readonly RatedTry[] }) {
  const [step, steps] = [number(tries.filter(({ isRight }) => isRight).length), number(tries.length)];
  const bestStreak = tries.reduce((best, { streak }) => Math.max(best, streak), 0);
  return (
    <div className="columns">
      <section className="panel">
        <h2>{t`Puzzles`}</h2>
        <Tiles
          figures={[
            [t`Rating`, number(ratingOf(tries))],
            [t`Right at first try`, t`${step} of ${steps}`],
            [t`Most in a row`, number(bestStreak)],
          ]}
        />
        <p className="note">
          {sentences(
            t`The rating is for you alone. It is worked out on this device, and compares you with nobody.`,
            tries.length < SETTLING_TRIES && t`It is a rough guess until you have tried ${SETTLING_TRIES} puzzles.`,
          )}
        </p>
      </section>
      <RatingChart tries={tries} />
    </div>
  );
}
