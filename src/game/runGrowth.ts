import { cardsHome, cellAt, type Position, ROWS, runLength, SUITS, suitOf } from '../rules/index.ts';
import { type Game, movesTo, type NodeId, pathTo, positionsTo } from './game.ts';

// How the runs grew in the course of a game.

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
