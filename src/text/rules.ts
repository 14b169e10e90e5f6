import { t } from '@lingui/core/macro';
import { PRESET_NAMES, type RulesName } from '../rules/index.ts';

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

/** A deal number is a name, not an amount, so its digits are never grouped. */
export const dealTitle = (deal: number): string => t`Deal ${deal}`;
