import type { Settings } from '../../../game/index.ts';
import { isDaily, PRESET_NAMES, type Rules, type RulesName, rulesName, type Setup } from '../../../rules/index.ts';

/** The rules of a daily deal are nobody's choice, nor are a set-up board's, which count the shuffles left in it. */
export const lastPlayed = (onTable: Setup, settings: Settings): Rules =>
  onTable.board || isDaily(onTable) ? settings.rules : onTable.rules;

/** The games that New game offers at once, and those that wait under "More games". */
export function gamesOnOffer(last: Rules): { first: RulesName[]; more: RulesName[] } {
  const first = [...new Set<RulesName>(['gaps', 'mini', rulesName(last)])];
  return { first, more: [...PRESET_NAMES, 'custom' as const].filter((name) => !first.includes(name)) };
}
