import * as v from 'valibot';
import {
  type Board,
  type Card,
  cellsFrom,
  fail,
  formatBoard,
  GAP,
  isDealNumber,
  ok,
  parseBoard,
  type Rules,
  RulesSchema,
  type Setup,
  SUITS,
  shapeOf,
  startOf,
  versionOf,
} from '../rules/index.ts';
import { type BitReader, toBits, widthFor } from './bits.ts';
import { NEWEST_VERSION, type Read } from './imported.ts';

// The deal, rules and board of a game link. Links in the wild depend on all of it.

const DEAL_BITS = 32;
const SHUFFLE_BITS = 7;
const UNLIMITED = 127;
const FLAGS = [
  ['twos', 'locked', 'free'],
  ['gaps', 'after-run', 'random'],
  ['suits', 'any', 'aces'],
  ['early', 'no', 'yes'],
] as const;

/** Version 2 lists these by number, from 1, and ends the list with 0. A later word goes at the end. */
const LATER_WORDS = [
  ['top', '10'],
  ['top', '7'],
  ['opening', 'left'],
  ['gaps', 'end'],
  ['fill', 'both'],
] as const;
const WORD_BITS = 6;
const SUIT_BITS = 2;

/** Each cell takes the gap, or one of the cards that are still to be placed. */
const choicesFor = (rules: Rules): Card[] => [GAP, ...shapeOf(rules).cards];

function boardToBits({ cells, rowSuits }: Board, rules: Rules): string {
  const choices = choicesFor(rules);
  const contents = shapeOf(rules).cells.map((cell) => {
    const [index, width] = [choices.indexOf(cells[cell]), widthFor(choices)];
    if (index > 0) choices.splice(index, 1);
    return toBits(index, width);
  });
  return [...(rowSuits ?? []).map((suit) => toBits(suit, SUIT_BITS)), ...contents].join('');
}

function takeBoard(bits: BitReader, rules: Rules): string[] | undefined {
  const rowSuits = rules.suits === 'aces' ? SUITS.map(() => bits.take(SUIT_BITS)) : null;
  const choices = choicesFor(rules);
  let isSound = true;
  const cells = cellsFrom(shapeOf(rules), () => {
    const card = bits.choose(choices);
    if (card === undefined) isSound = false;
    else if (card !== GAP) choices.splice(choices.indexOf(card), 1);
    return card ?? GAP;
  });
  const rows = formatBoard({ cells, rowSuits });
  return isSound && parseBoard(rows, rules) ? rows : undefined;
}

export function setupToBits(setup: Setup): string {
  const { deal, rules, board } = setup;
  const shuffles = toBits(rules.shuffles === 'unlimited' ? UNLIMITED : rules.shuffles, SHUFFLE_BITS);
  const flags = FLAGS.map(([word, , on]) => (rules[word] === on ? '1' : '0'));
  const first = toBits(deal, DEAL_BITS) + shuffles + flags.join('');
  if (versionOf(setup) === 1) return first;
  const numbers = LATER_WORDS.flatMap(([word, value], index) => (rules[word] === value ? index + 1 : []));
  const words = [...numbers, 0].map((number) => toBits(number, WORD_BITS));
  return first + words.join('') + (board ? `1${boardToBits(startOf(setup), rules)}` : '0');
}

export function takeSetup(bits: BitReader, version: number): Read<Setup> {
  const deal = bits.take(DEAL_BITS);
  const shuffles = bits.take(SHUFFLE_BITS);
  const words: (readonly [string, string])[] = FLAGS.map(([word, ...values]) => [word, values[bits.take(1)]]);
  for (let number = version > 1 ? bits.take(WORD_BITS) : 0; number > 0; number = bits.take(WORD_BITS)) {
    if (number > LATER_WORDS.length) return fail({ code: 'newer-rule' });
    words.push(LATER_WORDS[number - 1]);
  }
  const rules = { shuffles: shuffles === UNLIMITED ? 'unlimited' : shuffles, ...Object.fromEntries(words) };
  if (!isDealNumber(deal) || !v.is(RulesSchema, rules)) return fail({ code: 'damaged-link' });
  if (version === 1 || bits.take(1) === 0) return ok({ deal, rules });
  const board = takeBoard(bits, rules);
  return board ? ok({ deal, rules, board }) : fail({ code: 'damaged-link' });
}

const VERSION_BITS = 4;

/** A link that has a version of its own says that of its game first. */
export const versionToBits = (setup: Setup): string => toBits(versionOf(setup), VERSION_BITS);

export function takeVersion(bits: BitReader): Read<number> {
  const version = bits.take(VERSION_BITS);
  if (version > NEWEST_VERSION) return fail({ code: 'newer-version', form: 'link', version: String(version) });
  return version >= 1 ? ok(version) : fail({ code: 'damaged-link' });
}
