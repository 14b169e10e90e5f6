// Learns src/solver/weightTable.json anew from searches that use it: in each lane, the positions on the line that won
// should rank above the others that were tried.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { generator, openingPosition, type Position, PRESETS, shapeOf } from '../src/rules/index.ts';
import type { Board } from '../src/solver/board.ts';
import { Endings } from '../src/solver/endings.ts';
import { ExploringOrdering } from '../src/solver/exploring.ts';
import { MOST_LANES } from '../src/solver/frontier.ts';
import { PooledBoard } from '../src/solver/pooledBoard.ts';
import { scoresBy } from '../src/solver/runs.ts';
import { Search } from '../src/solver/search.ts';
import { shuffledWith } from '../src/solver/shuffledWith.ts';
import { FIRST, listTraits, TABLE_SIZES, TABLES } from '../src/solver/traits.ts';
import { learnedWeights, stageOf } from '../src/solver/weights.ts';
import { finish } from '../src/solver/work.ts';
import { type Contest, fitWeights } from './fitWeights.ts';

const TABLE = new URL('../src/solver/weightTable.json', import.meta.url);
/** Far from the deals that the benchmark plays. */
const FIRST_DEAL = 2_000_001;
const LIMITS = { positions: 50_000, deadline: Infinity };
const NO_SCORES = scoresBy(shapeOf(PRESETS.montana).fullRun, () => 0);
const LOSERS_KEPT = 16;
/** A lane that tried fewer positions than this was easy, and counts for less. */
const MANY_LOSERS = 300;

interface Sample {
  readonly lane: number;
  readonly traits: Int16Array;
}

/** A number that tells apart the lines of one search. */
function nameOf(history: Int32Array, depth: number): number {
  let name = 0;
  for (let i = 0; i < depth; i++) name = Math.imul(name ^ (name >>> 15) ^ history[i], 0x2c1b3c6d);
  return name;
}

class RecordingOrdering extends ExploringOrdering {
  readonly expanded = new Map<number, Sample>();
  private readonly waiting = new Map<number, Sample>();

  override priorityOf(board: Board, sleeping: number, rowChanges: number): number {
    const traits: number[] = [];
    listTraits(board, sleeping, rowChanges, traits);
    this.waiting.set(nameOf(board.history, board.depth), { lane: this.laneOf(board), traits: Int16Array.from(traits) });
    return super.priorityOf(board, sleeping, rowChanges);
  }

  /** The search asks this only of a position that it expands. */
  override promiseOf(board: Board, gap: number): number {
    const name = nameOf(board.history, board.depth);
    const sample = this.waiting.get(name);
    if (sample) this.expanded.set(name, sample);
    return super.promiseOf(board, gap);
  }
}

const next = generator(1, 0);

/** Three in four are openings, and the rest are rounds after a shuffle. */
function startOf(deal: number): Position {
  if (deal % 4 !== 0) return openingPosition(deal, PRESETS.montana);
  const runs = [0, 0, 0, 0].map(() => next() % 7);
  return shuffledWith(runs, next() % 2 ? PRESETS.montana : PRESETS.spaces, deal);
}

function contestsOf(position: Position): Contest[] {
  const [board, ordering] = [new PooledBoard(position), new RecordingOrdering(learnedWeights())] as const;
  if (finish(new Search(board, new Endings(NO_SCORES, 'any'), false, ordering).seekWin(LIMITS)) !== 'win') return [];
  // The board is left at the last position that was expanded, from which the win was found.
  const onLine = new Set(Array.from({ length: board.depth }, (_, index) => nameOf(board.history, index + 1)));
  const lanes = Array.from({ length: MOST_LANES }, () => ({ winners: [] as Int16Array[], others: [] as Int16Array[] }));
  for (const [name, { lane, traits }] of ordering.expanded)
    lanes[lane][onLine.has(name) ? 'winners' : 'others'].push(traits);
  return lanes.flatMap(({ winners, others }, lane) => {
    if (winners.length === 0 || others.length < LOSERS_KEPT) return [];
    const losers = Array.from({ length: LOSERS_KEPT }, () => others[next() % others.length]);
    return { stage: stageOf(lane), winners, losers, importance: Math.min(1, others.length / MANY_LOSERS) };
  });
}

const { values } = parseArgs({ options: { deals: { type: 'string', default: '3000' } } });
const deals = Number(values.deals);
if (!(deals >= 100)) throw new Error(`--deals takes a number from 100 up, not ${values.deals}.`);

const contests = Array.from({ length: deals }, (_, index) => contestsOf(startOf(FIRST_DEAL + index))).flat();
const ends = fitWeights(contests).map((weights) => weights.map((weight) => Math.round(weight * 100)));
const tables = TABLES.map((name) => [
  name,
  ends.map((all) => all.slice(FIRST[name], FIRST[name] + TABLE_SIZES[name]).join(' ')),
]);
writeFileSync(TABLE, `${JSON.stringify(Object.fromEntries(tables), null, 2)}\n`);
console.log(`Learned from ${contests.length} lanes of ${deals} searches.`);
