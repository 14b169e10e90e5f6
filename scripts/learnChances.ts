// Learns src/solver/chanceTable.json: shuffles boards with every set of run lengths, searches the round that
// follows, and works back from one shuffle left to four. The same flags give the same table on any machine.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  COLUMN_COUNT,
  cardOf,
  DEFAULT_RULES,
  deck,
  FULL_RUN,
  GAP,
  type Position,
  PRESETS,
  RULE_CHOICES,
  type Rules,
  SUITS,
  shuffleWith,
  TWO,
} from '../src/rules/index.ts';
import { chanceBy, familyOf, LEVELS, termsOf } from '../src/solver/chanceModel.ts';
import { searchRound } from '../src/solver/round.ts';
import { ALL_RUNS_FULL, everyRuns, worthsBy } from '../src/solver/runs.ts';
import { HINT_EFFORT } from '../src/solver/solve.ts';
import { fitChances } from './fitChances.ts';

const TABLE = new URL('../src/solver/chanceTable.json', import.meta.url);
const ALL_RUNS = everyRuns();
const TERMS = ALL_RUNS.map(termsOf);
const NO_PREFERENCE = worthsBy(() => 0);
/** Custom rules get this share of a preset's samples. */
const CUSTOM_SHARE = 0.3;

function everyFamily(): Map<string, Rules> {
  const { twos, gaps, suits, early } = RULE_CHOICES;
  const mixes = suits.flatMap((suits) =>
    twos.flatMap((twos) =>
      gaps.flatMap((gaps) => early.map((early) => ({ ...DEFAULT_RULES, twos, gaps, suits, early }))),
    ),
  );
  return new Map(mixes.map((rules) => [familyOf(rules), rules]));
}

function shuffledWith(runs: readonly number[], rules: Rules, seed: number): Position {
  const cells = runs.flatMap((length, row) =>
    Array.from({ length: COLUMN_COUNT }, (_, column) => (column < length ? cardOf(row, TWO + column) : GAP)),
  );
  const rowSuits = rules.suits === 'aces' ? SUITS : null;
  // No game reaches round 1000, so these orders are none that the benchmark plays.
  return shuffleWith({ cells, rowSuits, rules, shufflesUsed: 0 }, deck(seed, 1000));
}

/** For each set of runs, the endings that each of its sample rounds can reach. */
function sampleRounds(rules: Rules, density: number): number[][][] {
  const quest = {
    positions: HINT_EFFORT.positions,
    deadline: Infinity,
    worths: NO_PREFERENCE,
    wanted: 'every',
  } as const;
  let [seed, owed] = [0, 0];
  return ALL_RUNS.map((runs) => {
    if (runs[0] === FULL_RUN) return [];
    // Long runs make short searches, so they can have more samples. Fractions carry over to the next set.
    const cardsInRuns = runs.reduce((sum, length) => sum + length);
    owed += density * Math.min(12, Math.max(0.4, 2 ** ((cardsInRuns - 22) / 4)));
    const rounds: number[][] = [];
    for (; owed >= 1; owed--)
      rounds.push([...searchRound(shuffledWith(runs, rules, ++seed), quest).endings.lines.keys()]);
    return rounds;
  });
}

function learnLevels(samples: number[][][]): string[] {
  let chances = ALL_RUNS.map(() => 0);
  return Array.from({ length: LEVELS }, () => {
    chances[ALL_RUNS_FULL] = 1;
    const observations = samples.map((rounds, key) => {
      const total = rounds.reduce((sum, endings) => sum + Math.max(...endings.map((ending) => chances[ending])), 0);
      return { terms: TERMS[key], samples: rounds.length, chance: total / Math.max(1, rounds.length) };
    });
    const weights = fitChances(observations).map((weight) => Number(weight.toFixed(3)));
    chances = TERMS.map((terms) => chanceBy(weights, terms));
    return weights.join(' ');
  });
}

const { values } = parseArgs({
  options: { density: { type: 'string', default: '3' }, only: { type: 'string', default: '' } },
});
const density = Number(values.density);
if (!(density > 0)) throw new Error(`--density takes a number above 0, not ${values.density}.`);
const presetFamilies = Object.values(PRESETS).map(familyOf);

for (const [family, rules] of everyFamily()) {
  if (!family.includes(values.only)) continue;
  const started = performance.now();
  const samples = sampleRounds(rules, density * (presetFamilies.includes(family) ? 1 : CUSTOM_SHARE));
  const table = { ...JSON.parse(readFileSync(TABLE, 'utf8')), [family]: learnLevels(samples) };
  writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
  console.log(`${family}: ${samples.flat().length} rounds in ${((performance.now() - started) / 1000).toFixed(0)} s`);
}
