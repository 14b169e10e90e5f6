import { plural, select, t } from '@lingui/core/macro';
import { PRESET_NAMES, type Rules, type RulesName } from '../rules/index.ts';

export function rulesTitle(name: RulesName): string {
  switch (name) {
    case 'gaps':
      return t({ message: 'Gaps', context: 'name of a game' });
    case 'montana':
      return t({ message: 'Montana', context: 'name of a game' });
    case 'spaces':
      return t({ message: 'Spaces', context: 'name of a game' });
    case 'addiction':
      return t({ message: 'Addiction', context: 'name of a game' });
    case 'blue-moon':
      return t({ message: 'Blue Moon', context: 'name of a game' });
    case 'custom':
      return t`Custom`;
  }
}

export const rulesTitles = (): Record<RulesName, string> =>
  Object.fromEntries([...PRESET_NAMES, 'custom' as const].map((name) => [name, rulesTitle(name)])) as Record<
    RulesName,
    string
  >;

/** What sets these rules apart, in a sentence. */
export function rulesInBrief(rules: Rules): string {
  const { gaps } = rules;
  const limit = rules.shuffles === 'unlimited' ? 'unlimited' : 'limited';
  const count = rules.shuffles === 'unlimited' ? 0 : rules.shuffles;
  const early = rules.shuffles === 0 ? 'no' : rules.early;
  const twos = rules.suits === 'aces' ? 'aces' : rules.twos;
  return t`${select(limit, {
    unlimited: 'Unlimited shuffles',
    other: plural(count, { 0: 'No shuffle', one: '# shuffle', other: '# shuffles' }),
  })}${select(early, { yes: ' at any time', other: '' })}, ${select(twos, {
    aces: 'suits fixed by Aces',
    free: '2s may change rows',
    other: '2s lock in place',
  })}${select(gaps, { random: ', gaps fall at random', other: '' })}.`;
}

/** A deal number is a name, not an amount, so its digits are never grouped. */
export const dealTitle = (deal: number): string => t`Deal ${deal}`;
