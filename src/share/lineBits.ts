import * as v from 'valibot';
import { type Game, pathTo } from '../game/index.ts';
import {
  fail,
  isDealNumber,
  legalMoves,
  ok,
  openingPosition,
  type Position,
  playStep,
  RulesSchema,
  requestFor,
  type Step,
  sameStep,
  shuffleRefusal,
} from '../rules/index.ts';
import { MAX_STEPS, type StepRequest } from './checkGame.ts';
import type { Setup } from './dealLink.ts';
import type { Read } from './imported.ts';

// A line of play as a string of 0s and 1s, in version 1 of the game link. Links in the wild depend on all of it.

const DEAL_BITS = 32;
const SHUFFLE_BITS = 7;
const UNLIMITED = 127;
const FLAGS = [
  ['twos', 'locked', 'free'],
  ['gaps', 'after-run', 'random'],
  ['suits', 'any', 'aces'],
  ['early', 'no', 'yes'],
] as const;

export const toBits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** The legal steps, in an order that belongs to the link and not to the way the rules happen to list them. */
function choicesAt(position: Position): Step[] {
  const moves = legalMoves(position).sort((a, b) => a.card - b.card || a.to - b.to);
  return shuffleRefusal(position) ? moves : [...moves, 'shuffle'];
}

/** A forced step still takes a bit, so that the bits say where the line stops. */
const widthFor = (choices: readonly Step[]) => Math.max(1, 32 - Math.clz32(choices.length - 1));

export function lineToBits(game: Game): string {
  const { deal, rules, nodes } = game;
  const path = pathTo(game);
  const steps = path.slice(1).map((id, index) => {
    const choices = choicesAt(nodes[path[index]].position);
    const chosen = choices.findIndex((choice) => sameStep(choice, nodes[id].step as Step));
    return toBits(chosen, widthFor(choices));
  });
  const shuffles = toBits(rules.shuffles === 'unlimited' ? UNLIMITED : rules.shuffles, SHUFFLE_BITS);
  const flags = FLAGS.map(([word, off]) => (rules[word] === off ? '0' : '1'));
  return toBits(deal, DEAL_BITS) + shuffles + flags.join('') + steps.join('');
}

export function bitsToLine(bits: string): Read<{ setup: Setup; steps: StepRequest[] }> {
  let taken = 0;
  const take = (width: number) => {
    taken += width;
    return taken > bits.length ? Number.NaN : Number.parseInt(bits.slice(taken - width, taken), 2);
  };
  const deal = take(DEAL_BITS);
  const shuffles = take(SHUFFLE_BITS);
  const flags = Object.fromEntries(FLAGS.map(([word, ...values]) => [word, values[take(1)]]));
  const rules = { shuffles: shuffles === UNLIMITED ? 'unlimited' : shuffles, ...flags };
  if (!isDealNumber(deal) || !v.is(RulesSchema, rules)) return fail({ code: 'damaged-link' });

  const steps: StepRequest[] = [];
  let position = openingPosition(deal, rules);
  while (taken < bits.length) {
    if (steps.length === MAX_STEPS) return fail({ code: 'too-many-events' });
    const choices = choicesAt(position);
    const step: Step | undefined = choices[take(widthFor(choices))];
    if (step === undefined) return fail({ code: 'damaged-link' });
    steps.push(step === 'shuffle' ? step : requestFor(step));
    position = playStep(position, step, deal);
  }
  return ok({ setup: { deal, rules }, steps });
}
