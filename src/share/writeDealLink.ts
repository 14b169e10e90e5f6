import { DEFAULT_RULES, RULE_WORDS, type Rules, type Setup } from '../rules/index.ts';

/** `deal=1&shuffles=2&twos=free`: the deal, the rule words that differ from the defaults, and any board. */
export function makeDealFragment(deal: number, rules: Rules, board?: Setup['board']): string {
  const changed = RULE_WORDS.filter((word) => rules[word] !== DEFAULT_RULES[word]);
  const cells = board ? [`board=${board.join('/').replaceAll(' ', '.').replaceAll('--', '0')}`] : [];
  return [`deal=${deal}`, ...changed.map((word) => `${word}=${rules[word]}`), ...cells].join('&');
}
