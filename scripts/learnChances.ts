// Learns src/solver/chanceTable.json: shuffles boards with every set of run lengths, searches the round that
// follows, and works back from one shuffle left to four. The same flags give the same table on any machine.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  DEFAULT_RULES,
  generator,
  openingPosition,
  type Position,
  PRESETS,
  RULE_CHOICES,
  type Rules,
} from '../src/rules/index.ts';
import { chanceBy, familyOf, LEVELS, termsOf } from '../src/solver/chanceModel.ts';
import { searchRound } from '../src/solver/round.ts';
import { ALL_RUNS_FULL, everyRuns, scoresBy } from '../src/solver/runs.ts';
import { hintEffort } from '../src/solver/solve.ts';
import { fitChances } from './fitChances.ts';
import { shuffledWith } from './shuffledWith.ts';

const TABLE = new URL('../src/solver/chanceTable.json', import.meta.url);
const ALL_RUNS = everyRuns();
const TERMS = ALL_RUNS.map(termsOf);
const QUEST = { deadline: Infinity, scores: scoresBy(() => 0), wanted: 'every' } as const;
/** Rounds that start with no more cards than this in runs are like the first rounds of a game. */
const SHORT_RUNS = 22;
/** A round with free 2s takes so much longer that it gets this share of the samples. */
const FREE_TWOS_SHARE = 0.2;
/** Montana's coach has the widest choice of endings, and so finds the most errors in a thin fit. */
const MONTANA_SHARE = 0.4;
/** Custom rules get this share of a preset's samples. */
const CUSTOM_SHARE = 0.25;
/** With free 2s the coach plays this many games for each unit of density, in batches with a new fit for each. */
const GAMES_PER_DENSITY = 800;
const BATCHES = 10;
const GAMES_PER_OPENING = 4;
/** Far from the deals that the benchmark plays. */
const FIRST_OPENING = 1_000_001;

function everyFamily(): Map<string, Rules> {
  const { twos, gaps, suits, early } = RULE_CHOICES;
  const mixes = suits.flatMap((suits) =>
    twos.flatMap((twos) =>
      gaps.flatMap((gaps) => early.map((early) => ({ ...DEFAULT_RULES, twos, gaps, suits, early }))),
    ),
  );
  return new Map(mixes.map((rules) => [familyOf(rules), rules]));
}

function shareOf(family: string): number {
  if (family === familyOf(PRESETS.montana)) return MONTANA_SHARE;
  const isPreset = Object.values(PRESETS).map(familyOf).includes(family);
  return (isPreset ? 1 : CUSTOM_SHARE) * (family.includes('twos=free') ? FREE_TWOS_SHARE : 1);
}

function endingsOf(position: Position, shareOfHint = 1): number[] {
  const positions = hintEffort(position).positions * shareOfHint;
  return [...searchRound(position, { ...QUEST, positions }).endings.lines.keys()];
}

/** For each set of runs, the endings that each of its sample rounds can reach. */
type Samples = number[][][];

/** Searches one more round that starts from the runs of `key`, on a shuffle of its own. */
function addSample(samples: Samples, key: number, rules: Rules): number[] {
  const position = shuffledWith(ALL_RUNS[key], rules, 1 + key + ALL_RUNS.length * samples[key].length);
  const endings = endingsOf(position);
  samples[key].push(endings);
  return endings;
}

const cardsInRuns = (key: number) => ALL_RUNS[key].reduce((sum, length) => sum + length);

function sampleEveryRuns(rules: Rules, density: number): Samples {
  const samples: Samples = ALL_RUNS.map(() => []);
  let owed = 0;
  for (let key = 0; key < ALL_RUNS_FULL; key++) {
    // Long runs make short searches, so they can have more samples. Fractions carry over to the next set.
    owed += density * Math.min(12, Math.max(0.4, 2 ** ((cardsInRuns(key) - SHORT_RUNS) / 4)));
    for (; owed >= 1; owed--) addSample(samples, key, rules);
  }
  return samples;
}

const isWon = (endings: readonly number[]) => endings.includes(ALL_RUNS_FULL);

const chancesByLevel = (samples: Samples) =>
  learnLevels(samples).map((weights) => TERMS.map((terms) => chanceBy(weights, terms)));

const bestOf = (endings: readonly number[], chances: readonly number[]) =>
  endings.reduce((best, ending) => (chances[ending] > chances[best] ? ending : best));

/** The coach picks endings where the fit happens to be too hopeful, so those that it picks get more samples. */
function sampleChosenEndings(samples: Samples, rules: Rules): void {
  const earlyRounds = samples.filter((_, key) => cardsInRuns(key) <= SHORT_RUNS).flat();
  const notWon = earlyRounds.filter((endings) => !isWon(endings));
  for (const chances of chancesByLevel(samples).slice(0, 3)) {
    for (const endings of notWon) addSample(samples, bestOf(endings, chances), rules);
  }
}

/** The endings of openings that are not won. They only show what the coach picks, so a short search will do. */
function openingsNotWon(rules: Rules, count: number): number[][] {
  const rounds = Array.from({ length: count }, (_, index) =>
    endingsOf(openingPosition(FIRST_OPENING + index, rules), 1 / 4),
  );
  return rounds.filter((endings) => !isWon(endings));
}

/**
 * An opening with free 2s offers so many endings that, once one hopeful error is mended, the coach moves on to the
 * next. So it plays games on from openings, and the fit is made again as their rounds come in.
 */
function sampleGames(samples: Samples, rules: Rules, games: number): void {
  const starts = openingsNotWon(rules, games / GAMES_PER_OPENING);
  const next = generator(1, 0);
  for (let batch = 0; batch < BATCHES && starts.length > 0; batch++) {
    const chances = chancesByLevel(samples);
    for (let game = 0; game < games / BATCHES; game++) {
      let endings = starts[next() % starts.length];
      for (let shuffles = 1 + (game % 3); shuffles > 0 && !isWon(endings); shuffles--) {
        endings = addSample(samples, bestOf(endings, chances[shuffles - 1]), rules);
      }
    }
  }
}

function learnLevels(samples: Samples): number[][] {
  let chances = ALL_RUNS.map(() => 0);
  return Array.from({ length: LEVELS }, () => {
    chances[ALL_RUNS_FULL] = 1;
    const observations = samples.map((rounds, key) => {
      const total = rounds.reduce((sum, endings) => sum + Math.max(...endings.map((ending) => chances[ending])), 0);
      return { terms: TERMS[key], samples: rounds.length, chance: total / Math.max(1, rounds.length) };
    });
    const weights = fitChances(observations).map((weight) => Number(weight.toFixed(3)));
    chances = TERMS.map((terms) => chanceBy(weights, terms));
    return weights;
  });
}

const { values } = parseArgs({
  options: { density: { type: 'string', default: '10' }, only: { type: 'string', default: '' } },
});
const density = Number(values.density);
if (!(density > 0)) throw new Error(`--density takes a number above 0, not ${values.density}.`);

for (const [family, rules] of everyFamily()) {
  if (!family.includes(values.only)) continue;
  const started = performance.now();
  const samples = sampleEveryRuns(rules, density * shareOf(family));
  sampleChosenEndings(samples, rules);
  if (family.includes('twos=free')) sampleGames(samples, rules, density * shareOf(family) * GAMES_PER_DENSITY);
  const levels = learnLevels(samples).map((weights) => weights.join(' '));
  const table = { ...JSON.parse(readFileSync(TABLE, 'utf8')), [family]: levels };
  writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
  console.log(`${family}: ${samples.flat().length} rounds in ${((performance.now() - started) / 1000).toFixed(0)} s`);
}
