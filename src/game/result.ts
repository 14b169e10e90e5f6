import { cardsHome, cellAt, isWon, type Position, ROWS, runLength, SUITS, suitOf } from '../rules/index.ts';
import { isAssistance } from './events.ts';
import { type Game, movesTo, type NodeId, pathTo, positionsTo } from './game.ts';

// How a line of play turned out, and how two of the same deal compare.

/** `assisted`: the coach played this deal, or showed its solution, before the game ended. */
export const HELP_LEVELS = ['none', 'hinted', 'assisted'] as const;
export type Help = (typeof HELP_LEVELS)[number];

export interface GameResult {
  readonly isWon: boolean;
  readonly home: number;
  readonly moves: number;
  readonly shuffles: number;
  /** Milliseconds of play, or 0 when unknown. */
  readonly clock: number;
  readonly help: Help;
}

/** The result where a line ends. Help and time that came after the game first stood there are no part of it. */
export function resultAt(game: Game, end: NodeId): GameResult {
  const node = game.nodes[end];
  const arrival = game.trail.indexOf(end);
  const kinds = game.events.slice(0, arrival).flatMap((event) => (event.type === 'helped' ? event.kind : []));
  return {
    isWon: isWon(node.position),
    home: cardsHome(node.position),
    moves: movesTo(node),
    shuffles: node.position.shufflesUsed,
    clock: game.events[arrival].clock,
    help: kinds.some(isAssistance) ? 'assisted' : kinds.length > 0 ? 'hinted' : 'none',
  };
}

/** The cards that were home after each number of moves, from none on. */
export function homeByMove(game: Game, end: NodeId): number[] {
  const counts: number[] = [];
  for (const id of pathTo(game, end)) counts[movesTo(game.nodes[id])] ??= cardsHome(game.nodes[id].position);
  return counts;
}

function runsBySuit(position: Position): number[] {
  const lengths = SUITS.map(() => 0);
  for (const row of ROWS) {
    const length = runLength(position, row);
    if (length > 0) lengths[suitOf(position.cells[cellAt(row, 0)])] = length;
  }
  return lengths;
}

/** For each suit's run, the round in which each of its cards came home for good, from 0. */
export function roundsOfRuns(game: Game, end: NodeId): number[][] {
  const positions = positionsTo(game, end);
  const roundEnds = positions
    .filter(({ shufflesUsed }, index) => positions[index + 1]?.shufflesUsed !== shufflesUsed)
    .map(runsBySuit);
  return roundEnds[roundEnds.length - 1].map((length, suit) =>
    Array.from({ length }, (_, place) => roundEnds.findLastIndex((runs) => runs[suit] <= place) + 1),
  );
}

/** What tells two results apart, most weighty first. More is better. Times are left out, as no rule can check them. */
const MEASURES = {
  win: (result) => Number(result.isWon),
  home: (result) => result.home,
  unassisted: (result) => Number(result.help !== 'assisted'),
  shuffles: (result) => -result.shuffles,
  moves: (result) => (result.isWon ? -result.moves : 0),
} satisfies Record<string, (result: GameResult) => number>;

export type Measure = keyof typeof MEASURES;

/** Which of two results is better, and by which measure. Nothing for a draw. */
export function compareResults(a: GameResult, b: GameResult): { isFirstBetter: boolean; by: Measure } | undefined {
  const by = (Object.keys(MEASURES) as Measure[]).find((measure) => MEASURES[measure](a) !== MEASURES[measure](b));
  return by && { isFirstBetter: MEASURES[by](a) > MEASURES[by](b), by };
}
