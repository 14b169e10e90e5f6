import { t } from '@lingui/core/macro';
import { type Game, isFromBoard, type Summary } from '../game/index.ts';
import { dayOfDeal, isDaily, PRESET_NAMES, type Rules, type RulesName, rulesName, type Setup } from '../rules/index.ts';
import { shortDate } from './dates.ts';
import { isolated } from './locale.ts';

export function rulesTitle(name: RulesName): string {
  switch (name) {
    case 'gaps':
      return isolated(t({ message: 'Gaps', context: 'name of a game' }));
    case 'montana':
      return t({ message: 'Montana', context: 'name of a game' });
    case 'spaces':
      return t({ message: 'Spaces', context: 'name of a game' });
    case 'addiction':
      return t({ message: 'Addiction', context: 'name of a game' });
    case 'blue-moon':
      return t({ message: 'Blue Moon', context: 'name of a game' });
    case 'mini':
      return t({ message: 'Mini', context: 'name of a game' });
    case 'house-of-commons':
      return t({ message: 'House of Commons', context: 'name of a game' });
    case 'red-moon':
      return t({ message: 'Red Moon', context: 'name of a game' });
    case 'station':
      return t({ message: 'Station', context: 'name of a game' });
    case 'free-parking':
      return t({ message: 'Free Parking', context: 'name of a game' });
    case 'custom':
      return t`Custom`;
  }
}

export const rulesTitles = (): Record<RulesName, string> =>
  Object.fromEntries([...PRESET_NAMES, 'custom' as const].map((name) => [name, rulesTitle(name)])) as Record<
    RulesName,
    string
  >;

/** A deal number is a name, not an amount, so its digits are never grouped. A board's only seeds its shuffles. */
function dealTitle(deal: number, kind: 'board' | 'daily' | 'number'): string {
  if (kind === 'board') return t`Custom board`;
  const day = kind === 'daily' && dayOfDeal(deal);
  const date = day && shortDate(day);
  return date ? t`Daily deal, ${date}` : t`Deal ${deal}`;
}

export const setupTitle = (setup: Setup): string =>
  dealTitle(setup.deal, setup.board ? 'board' : isDaily(setup) ? 'daily' : 'number');

export const summaryTitle = (game: Summary): string =>
  dealTitle(game.deal, isFromBoard(game) ? 'board' : game.isDaily ? 'daily' : 'number');

/** The rank that ends a run, for a message to select on: a King needs each language's own article and case. */
export const topName = ({ top }: Rules): string => top ?? 'K';

/** The deal, and its rules unless they are those of Gaps. */
export function gameTitle(setup: Setup): string {
  const rules = rulesName(setup.rules);
  return rules === 'gaps' ? setupTitle(setup) : `${setupTitle(setup)} · ${rulesTitle(rules)}`;
}

/** The same for a game on the table, which may be only for practice. */
export const tableTitle = (game: Game): string =>
  game.origin === 'practice' ? `${gameTitle(game)} · ${t`Practice`}` : gameTitle(game);
