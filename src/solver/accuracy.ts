import { type Answer, legalMoves, type Position, sameStep } from '../rules/index.ts';
import { isSureFall } from './answers.ts';
import type { Assess } from './solve.ts';
import { weighing } from './weighing.ts';
import type { Work } from './work.ts';

// Accuracy is the share of what was at stake in each decision that the player kept. A forced move, a lost board and a
// board that cannot go wrong have no stake, and no shuffle's cards enter one, so neither forced moves nor luck change it.
//
// Stakes are divided by the risk of losing, so that 100% against 96% in the first round counts as fully as a win against
// a loss in the last. For the same reason they use `worth`, which counts at most four shuffles. The worst move is the
// worst that a short search proves, so with free 2s many early decisions have no stake.

/** Both are shares of the risk of losing that the worst move would have left. */
export interface Stake {
  readonly atStake: number;
  readonly lost: number;
}

const NOTHING: Stake = { atStake: 0, lost: 0 };

/** What one step could have cost, and what it did. `played` is the best line that starts with it. */
export function* stakeOf(position: Position, best: Answer, played: Answer, assess: Assess): Work<Stake> {
  const own = played.worth;
  const most = Math.max(own, best.worth);
  if (most === 0) return NOTHING;
  // An early shuffle is always at hand and seldom tempts, so leaving it alone earns nothing.
  const others = legalMoves(position).filter((move) => !sameStep(move, played.line[0]));
  const { options } = yield* weighing(position, { best, options: [] }, others, assess);
  const sure = options.filter(({ answer }) => isSureFall(best, answer));
  const least = Math.min(own, ...sure.map(({ answer }) => answer.worth));
  return least === most ? NOTHING : { atStake: (most - least) / (1 - least), lost: (most - own) / (1 - least) };
}

export function accuracyOf(stakes: readonly Stake[]): number | null {
  const total = (part: keyof Stake) => stakes.reduce((sum, stake) => sum + stake[part], 0);
  return total('atStake') > 0 ? Math.round(100 * (1 - total('lost') / total('atStake'))) : null;
}
