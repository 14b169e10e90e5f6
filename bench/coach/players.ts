import {
  type Answer,
  cardsHome,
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
  type Step,
} from '../../src/rules/index.ts';
import { startingWith } from '../../src/solver/answers.ts';
import { advising } from '../../src/solver/index.ts';
import { finish } from '../../src/solver/work.ts';

export type Player = (position: Position, moves: readonly Move[], roll: number) => Step;

export const randomPlayer: Player = (_, moves, roll) => moves[roll % moves.length];

/** Looks one move ahead: for the most cards in runs, and then the most moves left. */
export const greedyPlayer: Player = (position, moves) => {
  const scores = moves.map((move) => {
    const after = playMove(position, move);
    return cardsHome(after) * 100 + legalMoves(after).length;
  });
  return moves[scores.indexOf(Math.max(...scores))];
};

/** Follows the app's hints for this share of its steps, and plays the others at random. It is for one game only. */
export function coachedPlayer(share: number): Player {
  let known: Answer | null = null;
  return (position, moves, roll) => {
    if (known?.line.length === 0 || known?.line[0] === 'shuffle') known = null;
    const isCoached = roll / 2 ** 32 < share;
    if (isCoached && (!known || known.verdict === 'unknown')) known = finish(advising(position, known, 0));
    const step = isCoached && known ? known.line[0] : randomPlayer(position, moves, roll);
    const carried = known && startingWith(known, step);
    known = carried ? { ...carried, line: carried.line.slice(1) } : null;
    return step;
  };
}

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
