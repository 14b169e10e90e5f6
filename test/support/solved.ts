import { commandFor, perform, startGame } from '../../src/game/index.ts';
import { setupText } from '../../src/rules/index.ts';
import { solveDeal } from '../../src/solver/index.ts';
import { dealt, unwrap } from './games.ts';

const lines = new Map();

/** A line that wins a deal. */
export function winningLine(setup) {
  if (!lines.has(setupText(setup))) lines.set(setupText(setup), solveDeal(setup.deal, setup.rules));
  return lines.get(setupText(setup));
}

/** A game that was won at this time, which was on the player's `day`. */
export const wonGame = (id, setup, at, day = undefined) =>
  winningLine(setup).reduce(
    (game, step, index) => unwrap(perform(game, commandFor(step), { at, clock: index * 1000, day })),
    startGame(id, dealt(setup.deal, setup.rules, { at: at - 1 })),
  );
