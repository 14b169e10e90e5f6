import { type Game, pathTo, type StoredGame } from '../game/index.ts';
import {
  fail,
  legalMoves,
  type Position,
  playStep,
  requestFor,
  type Step,
  sameStep,
  shuffleRefusal,
  startOf,
} from '../rules/index.ts';
import { type BitReader, toBits, widthFor } from './bits.ts';
import { checkLine, MAX_STEPS, type StepRequest } from './checkGame.ts';
import type { Read } from './imported.ts';
import { setupToBits, takeSetup } from './setupBits.ts';

// A line of play as the bits of a game link. Links in the wild depend on all of it.

/** The legal steps, in an order that belongs to the link and not to the way the rules happen to list them. */
function choicesAt(position: Position): Step[] {
  const moves = legalMoves(position).sort((a, b) => a.card - b.card || a.to - b.to);
  return shuffleRefusal(position) ? moves : [...moves, 'shuffle'];
}

export function lineToBits(game: Game): string {
  const { nodes } = game;
  const path = pathTo(game);
  const steps = path.slice(1).map((id, index) => {
    const choices = choicesAt(nodes[path[index]].position);
    const chosen = choices.findIndex((choice) => sameStep(choice, nodes[id].step as Step));
    return toBits(chosen, widthFor(choices));
  });
  return setupToBits(game) + steps.join('');
}

/** Takes all the bits that are left. */
export function takeLine(bits: BitReader, version: number): Read<StoredGame> {
  const setup = takeSetup(bits, version);
  if (!setup.ok) return setup;
  const steps: StepRequest[] = [];
  let position = startOf(setup.value);
  while (bits.hasMore()) {
    if (steps.length === MAX_STEPS) return fail({ code: 'too-many-events' });
    const step = bits.choose(choicesAt(position));
    if (step === undefined) return fail({ code: 'damaged-link' });
    steps.push(step === 'shuffle' ? step : requestFor(step));
    position = playStep(position, step, setup.value.deal);
  }
  return checkLine(setup.value, steps);
}
