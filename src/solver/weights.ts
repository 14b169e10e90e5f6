import { generator } from '../rules/index.ts';
import { MOST_LANES } from './frontier.ts';
import { entriesOf, TABLES, type Table, TRAITS } from './traits.ts';
import learned from './weightTable.json' with { type: 'json' };

/** Each table's entries, in hundredths of the log odds of leading to a win: in the first lane, and in the last. */
type WeightTable = Readonly<Record<Table, readonly string[]>>;

/** What each trait is worth, lane after lane. */
export type Weights = Int16Array;

/** The most that a table is varied, as a share of it. */
const VARIATION = 0.4;

/** How far a lane is from the first towards the last. Its weights lie that far between theirs. */
export const stageOf = (lane: number): number => lane / (MOST_LANES - 1);

function weightsFrom(table: WeightTable, factorOf: (table: Table) => number = () => 1): Weights {
  const factors = TABLES.map(factorOf);
  const [early, late] = [0, 1].map((end) =>
    TABLES.flatMap((name, index) => table[name][end].split(' ').map((entry) => Number(entry) * factors[index])),
  );
  const weights = new Int16Array(MOST_LANES * TRAITS);
  for (let trait = 0; trait < TRAITS; trait++) {
    const entries = entriesOf(trait);
    const [first, last] = [early, late].map((all) => entries.reduce((sum, entry) => sum + all[entry], 0));
    for (let lane = 0; lane < MOST_LANES; lane++)
      weights[lane * TRAITS + trait] = Math.round(first + (last - first) * stageOf(lane));
  }
  return weights;
}

let usual: Weights | undefined;

export function learnedWeights(): Weights {
  usual ??= weightsFrom(learned);
  return usual;
}

/** The same seed gives the same weights. */
export function variedWeights(seed: number): Weights {
  const next = generator(seed, 0);
  return weightsFrom(learned, () => 1 + VARIATION * (next() / 2 ** 31 - 1));
}
