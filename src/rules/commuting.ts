import { rankOf, TWO } from './cards.ts';
import { type Move, type Step, sameStep } from './moves.ts';
import type { Position } from './position.ts';

// Most moves can be played in either order. A line is therefore a plan, of which only some of the order matters.

const areNeighbours = (a: Move, b: Move) => Math.abs(a.card - b.card) === 1;

/** Whether two moves that are both possible may change each other. Where gaps fill from both sides, any two may. */
export const clash = (a: Move, b: Move): boolean =>
  a.side !== undefined || a.card === b.card || areNeighbours(a, b) || (rankOf(a.card) === TWO && a.to === b.to);

/** The place of the first step of a line that could not simply follow `move`, which is possible at the line's start. */
export const firstClash = (line: readonly Step[], move: Move): number =>
  line.findIndex((step) => step === 'shuffle' || clash(step, move));

/** The same line with a possible step played first, if it leads to the same ending that way. */
export function broughtForward(line: readonly Step[], step: Step): Step[] | undefined {
  const place = step === 'shuffle' ? 0 : firstClash(line, step);
  if (!line[place] || !sameStep(line[place], step)) return undefined;
  return [step, ...line.filter((_, index) => index !== place)];
}

export const movesIn = (line: readonly Step[]): Move[] => line.filter((step) => step !== 'shuffle');

/** Splits a line into the moves that the one at `place` needs, ending with itself, and all the others. */
export function splitAt({ cells }: Position, moves: readonly Move[], place: number): [needed: Move[], rest: Move[]] {
  const places = new Map(cells.map((card, cell) => [card, cell]));
  const vacated = moves.slice(0, place).map(({ card, to }) => {
    const from = places.get(card);
    places.set(card, to);
    return from;
  });
  const needed = [place];
  for (let index = place - 1; index >= 0; index--) {
    const leadsTo = (later: number) => moves[later].to === vacated[index] || clash(moves[index], moves[later]);
    if (needed.some(leadsTo)) needed.unshift(index);
  }
  return [needed.map((index) => moves[index]), moves.filter((_, index) => !needed.includes(index))];
}
