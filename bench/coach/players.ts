import {
  type Answer,
  cardsHome,
  columnOf,
  generator,
  isOver,
  legalMoves,
  type Move,
  openingPosition,
  type Position,
  phaseOf,
  playMove,
  playStep,
  type Rules,
  type Step,
  shuffleRefusal,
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
    const carried = known && startingWith(position, known, step);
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

/** Where moves can go back and forth, a simple player ends a round once it has this many, or has only old boards to go to. */
const LONGEST_TWO_SIDED_ROUND = 100;

export function playGame(deal: number, rules: Rules, player: Player): PlayedGame {
  const roll = generator(deal, 2000);
  let position = openingPosition(deal, rules);
  const positions = [position];
  const steps: Step[] = [];
  const seen = new Set<string>();
  const isNew = (move: Move) =>
    seen.size < LONGEST_TWO_SIDED_ROUND && !seen.has(String(playMove(position, move).cells));
  while (!isOver(phaseOf(position))) {
    if (rules.fill) seen.add(String(position.cells));
    const moves = rules.fill ? usefulMoves(position).filter(isNew) : usefulMoves(position);
    const isStuck = rules.fill ? moves.length === 0 : phaseOf(position) === 'stuck';
    if (isStuck && shuffleRefusal(position)) break;
    const step = isStuck ? 'shuffle' : player(position, moves, roll());
    if (step === 'shuffle') seen.clear();
    position = playStep(position, step, deal);
    positions.push(position);
    steps.push(step);
  }
  return { positions, steps, won: phaseOf(position) === 'won' };
}
