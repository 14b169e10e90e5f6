import { commandFor, type Dealt, type Game, type Origin, playOut, startGame } from '../game/index.ts';
import { type Setup, type Step, setupOf } from '../rules/index.ts';

// `getRandomValues`, unlike `randomUUID`, also exists on plain http.
const randomNumbers = (count: number) => Array.from(crypto.getRandomValues(new Uint32Array(count)));

export const randomDeal = (): number => randomNumbers(1)[0] || 1;

export const randomId = (): string =>
  randomNumbers(3)
    .map((number) => number.toString(36))
    .join('');

const dealtNow = (setup: Setup, origin: Origin): Dealt => ({
  type: 'dealt',
  ...setupOf(setup),
  origin,
  at: Math.max(0, Date.now()),
  clock: 0,
});

export const freshGame = (setup: Setup): Game =>
  startGame(randomId(), dealtNow(setup, setup.board ? 'practice' : 'own'));

/** A practice game that has been played to the end of a line. */
export function gameAlong(setup: Setup, line: readonly Step[]): Game {
  const played = playOut(randomId(), dealtNow(setup, 'practice'), line.map(commandFor));
  if (!played.ok) throw new Error(`Step ${played.error.index + 1} of the line is not legal`);
  return played.value;
}
