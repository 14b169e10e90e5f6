import {
  DEFAULT_RULES,
  type DealError,
  fail,
  ok,
  parseBoard,
  parseDeal,
  parseRules,
  type Result,
  RULE_WORDS,
  type Rules,
  type RuleWordError,
  type Setup,
} from '../rules/index.ts';

// Part of the app's start-up bundle: it imports nothing else from this folder.

export type Pair = readonly [word: string, value: string];

export const namesDeal = ([word]: Pair): boolean => word.toLowerCase() === 'deal';

/** Reads the deal and the rule words, which a deal link and a text log have in common. */
export function parseSetup(pairs: readonly Pair[]): Result<Setup, DealError | RuleWordError> {
  const deals = pairs.filter(namesDeal).map(([, value]) => value);
  const deal = parseDeal(deals[0] ?? '');
  if (!deal.ok) return deal;
  if (deals.some((other) => other !== deals[0])) return fail({ code: 'conflicting-word', word: 'deal' });
  const rules = parseRules(pairs.filter((pair) => !namesDeal(pair)));
  return rules.ok ? ok({ deal: deal.value, rules: rules.value }) : rules;
}

const pairsOf = (fragment: string): Pair[] => [...new URLSearchParams(fragment)];

/** Whether a clean fragment, without its `#`, is meant as a deal link. It may still be a bad one. */
export const isDealFragment = (fragment: string): boolean => pairsOf(fragment).some(namesDeal);

export function parseDealFragment(fragment: string): Result<Setup, DealError | RuleWordError> {
  const pairs = pairsOf(fragment);
  const cells = pairs.find(([word]) => word.toLowerCase() === 'board');
  const setup = parseSetup(pairs.filter((pair) => pair !== cells));
  if (!setup.ok || !cells) return setup;
  const board = cells[1].toUpperCase().replace(/\b0/g, '--').replaceAll('.', ' ').split('/');
  return parseBoard(board, setup.value.rules) ? ok({ ...setup.value, board }) : fail({ code: 'damaged-board' });
}

/** `deal=1&shuffles=2&twos=free`: the deal, the rule words that differ from the defaults, and any board. */
export function makeDealFragment(deal: number, rules: Rules, board?: Setup['board']): string {
  const changed = RULE_WORDS.filter((word) => rules[word] !== DEFAULT_RULES[word]);
  const cells = board ? [`board=${board.join('/').replaceAll(' ', '.').replaceAll('--', '0')}`] : [];
  return [`deal=${deal}`, ...changed.map((word) => `${word}=${rules[word]}`), ...cells].join('&');
}
