// Learns src/solver/chanceTable.json: shuffles boards with every set of run lengths, searches the round that
// follows, and works back from one shuffle left to four. The same flags give the same table on any machine.
//
// Run it again after a change to the search or its effort. `--only PATTERN` picks the mixes of rule words to learn, and
// `--density N` scales the number of samples.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  DEFAULT_RULES,
  generator,
  KING,
  openingPosition,
  type Position,
  PRESETS,
  RULE_CHOICES,
  type Rules,
  rulesFrom,
  shapeOf,
  spelledOut,
} from '../src/rules/index.ts';
import { chanceBy, familyOf, LEVELS, termsOf } from '../src/solver/chanceModel.ts';
import { searchRound } from '../src/solver/round.ts';
import { everyRuns, scoresBy } from '../src/solver/runs.ts';
import { shuffledWith } from '../src/solver/shuffledWith.ts';
import { hintEffort } from '../src/solver/solve.ts';
import { fitChances } from './fitChances.ts';

const TABLE = new URL('../src/solver/chanceTable.json', import.meta.url);
/** Rounds that start with no more than this share of the cards in runs are like the first rounds of a game. */
const SHORT_RUNS = 22 / 48;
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

const NO_SCORES = Array.from({ length: KING }, (_, fullRun) => scoresBy(fullRun, () => 0));

function everyFamily(): Map<string, Rules> {
  const mixes = (['top', 'suits', 'twos', 'gaps', 'early'] as const).reduce(
    (mixes, word) => mixes.flatMap((mix) => RULE_CHOICES[word].map((value) => ({ ...mix, [word]: value }))),
    [spelledOut(DEFAULT_RULES)],
  );
  const twoSided = RULE_CHOICES.top.map((top) => ({ ...spelledOut(PRESETS['free-parking']), top }));

  const all = [
    ...mixes.map(rulesFrom).filter(({ gaps }) => gaps !== 'end'),
    PRESETS.station,
    ...twoSided.map(rulesFrom),
  ];
  return new Map(all.map((rules) => [familyOf(rules), rules]));
}

/** Only on the shortest board is a round with free 2s usually searched to its end, and soon. */
const isSlow = (rules: Rules) => /twos=free|fill=both/.test(familyOf(rules)) && rules.top !== '7';

function shareOf(rules: Rules): number {
  const family = familyOf(rules);
  if (family === familyOf(PRESETS.montana)) return MONTANA_SHARE;
  const isPreset = Object.values(PRESETS).map(familyOf).includes(family);
  // A short board has fewer sets of runs, so each can have more samples.
  const forSize = (shapeOf(DEFAULT_RULES).columns / shapeOf(rules).columns) ** 3;
  return (isPreset ? 1 : CUSTOM_SHARE) * (isSlow(rules) ? FREE_TWOS_SHARE : forSize);
}

function endingsOf(position: Position, shareOfHint = 1): number[] {
  const positions = hintEffort(position).positions * shareOfHint;
  const scores = NO_SCORES[shapeOf(position.rules).fullRun];
  return [...searchRound(position, { deadline: Infinity, scores, wanted: 'every', positions }).endings.lines.keys()];
}

const bestOf = (endings: readonly number[], chances: readonly number[]) =>
  endings.reduce((best, ending) => (chances[ending] > chances[best] ? ending : best));

/** The rounds that have been searched for one mix of rule words. */
class Samples {
  /** For each set of runs, the endings that each of its sample rounds can reach. */
  readonly rounds: number[][][];
  private readonly rules: Rules;
  private readonly runs: number[][];
  private readonly terms: number[][];
  private readonly winningKey: number;
  private readonly shortRuns: number;

  constructor(rules: Rules) {
    const { fullRun, cards } = shapeOf(rules);
    this.rules = rules;
    this.runs = everyRuns(fullRun);
    this.terms = this.runs.map((runs) => termsOf(runs, fullRun));
    this.rounds = this.runs.map(() => []);
    this.winningKey = this.runs.length - 1;
    this.shortRuns = Math.round(SHORT_RUNS * cards.length);
  }

  addEveryRuns(density: number): void {
    let owed = 0;
    for (let key = 0; key < this.winningKey; key++) {
      // Long runs make short searches, so they can have more samples. Fractions carry over to the next set.
      owed += density * Math.min(12, Math.max(0.4, 2 ** ((this.cardsInRuns(key) - this.shortRuns) / 4)));
      for (; owed >= 1; owed--) this.add(key);
    }
  }

  /** The coach picks endings where the fit happens to be too hopeful, so those that it picks get more samples. */
  addChosenEndings(): void {
    const earlyRounds = this.rounds.filter((_, key) => this.cardsInRuns(key) <= this.shortRuns).flat();
    const notWon = earlyRounds.filter((endings) => !this.isWon(endings));
    for (const chances of this.chancesByLevel().slice(0, 3)) {
      for (const endings of notWon) this.add(bestOf(endings, chances));
    }
  }

  /**
   * An opening with free 2s offers so many endings that, once one hopeful error is mended, the coach moves on to the
   * next. So it plays games on from openings, and the fit is made again as their rounds come in.
   */
  addGames(games: number): void {
    const starts = this.openingsNotWon(games / GAMES_PER_OPENING);
    const next = generator(1, 0);
    for (let batch = 0; batch < BATCHES && starts.length > 0; batch++) {
      const chances = this.chancesByLevel();
      for (let game = 0; game < games / BATCHES; game++) {
        let endings = starts[next() % starts.length];
        for (let shuffles = 1 + (game % 3); shuffles > 0 && !this.isWon(endings); shuffles--) {
          endings = this.add(bestOf(endings, chances[shuffles - 1]));
        }
      }
    }
  }

  weightsByLevel(): number[][] {
    let chances = this.runs.map(() => 0);
    return Array.from({ length: LEVELS }, () => {
      chances[this.winningKey] = 1;
      const observations = this.rounds.map((rounds, key) => {
        const total = rounds.reduce((sum, endings) => sum + Math.max(...endings.map((ending) => chances[ending])), 0);
        return { terms: this.terms[key], samples: rounds.length, chance: total / Math.max(1, rounds.length) };
      });
      const weights = fitChances(observations).map((weight) => Number(weight.toFixed(3)));
      chances = this.terms.map((terms) => chanceBy(weights, terms));
      return weights;
    });
  }

  /** Searches one more round that starts from the runs of `key`, on a shuffle of its own. */
  private add(key: number): number[] {
    const { runs, rounds } = this;
    const endings = endingsOf(shuffledWith(runs[key], this.rules, 1 + key + runs.length * rounds[key].length));
    rounds[key].push(endings);
    return endings;
  }

  /** Their endings only show what the coach picks, so a short search will do. */
  private openingsNotWon(count: number): number[][] {
    const rounds = Array.from({ length: count }, (_, index) =>
      endingsOf(openingPosition(FIRST_OPENING + index, this.rules), 1 / 4),
    );
    return rounds.filter((endings) => !this.isWon(endings));
  }

  private chancesByLevel(): number[][] {
    return this.weightsByLevel().map((weights) => this.terms.map((terms) => chanceBy(weights, terms)));
  }

  private cardsInRuns(key: number): number {
    return this.runs[key].reduce((sum, length) => sum + length);
  }

  private isWon(endings: readonly number[]): boolean {
    return endings.includes(this.winningKey);
  }
}

const { values } = parseArgs({
  options: { density: { type: 'string', default: '10' }, only: { type: 'string', default: '' } },
});
const density = Number(values.density);
if (!(density > 0)) throw new Error(`--density takes a number above 0, not ${values.density}.`);

for (const [family, rules] of everyFamily()) {
  if (!new RegExp(values.only).test(family)) continue;
  const started = performance.now();
  const samples = new Samples(rules);
  samples.addEveryRuns(density * shareOf(rules));
  samples.addChosenEndings();
  if (isSlow(rules)) samples.addGames(density * shareOf(rules) * GAMES_PER_DENSITY);
  const levels = samples.weightsByLevel().map((weights) => weights.join(' '));
  const table = { ...JSON.parse(readFileSync(TABLE, 'utf8')), [family]: levels };
  writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
  console.log(
    `${family}: ${samples.rounds.flat().length} rounds in ${((performance.now() - started) / 1000).toFixed(0)} s`,
  );
}
