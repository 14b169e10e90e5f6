import {
  columnOf,
  generator,
  legalMoves,
  type Move,
  openingPosition,
  type Position,
  phaseOf,
  playMove,
  playStep,
  type Rules,
  runLengths,
  type Step,
} from '../../src/rules/index.ts';
import { sum } from './figures.ts';

export type Player = (position: Position, moves: readonly Move[], roll: number) => Move;

export const randomPlayer: Player = (_, moves, roll) => moves[roll % moves.length];

/** Looks one move ahead: for the most cards in runs, and then the most moves left. */
export const greedyPlayer: Player = (position, moves) => {
  const scores = moves.map((move) => {
    const after = playMove(position, move);
    return sum(runLengths(after)) * 100 + legalMoves(after).length;
  });
  return moves[scores.indexOf(Math.max(...scores))];
};

export interface PlayedGame {
  readonly positions: Position[];
  readonly steps: Step[];
  readonly won: boolean;
}

/** The simple players never move a 2 between first columns where any 2 fits, as they could do that for ever. */
const usefulMoves = (position: Position) =>
  legalMoves(position).filter(
    ({ card, to }) => position.rowSuits || columnOf(to) !== 0 || columnOf(position.cells.indexOf(card)) !== 0,
  );

export function playGame(deal: number, rules: Rules, player: Player): PlayedGame {
  const roll = generator(deal, 2000);
  let position = openingPosition(deal, rules);
  const positions = [position];
  const steps: Step[] = [];
  for (let phase = phaseOf(position); phase === 'playing' || phase === 'stuck'; phase = phaseOf(position)) {
    const step = phase === 'stuck' ? 'shuffle' : player(position, usefulMoves(position), roll());
    position = playStep(position, step, deal);
    positions.push(position);
    steps.push(step);
  }
  return { positions, steps, won: phaseOf(position) === 'won' };
}
