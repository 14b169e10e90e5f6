import { type Rules, type RulesName, rulesName } from './ruleWords.ts';

const LEVEL_MATTERS: readonly RulesName[] = ['gaps'];

/** Whether keeping the runs level has been measured to win more games. The figures are in docs/coach.md. */
export const levelMatters = (rules: Rules): boolean => LEVEL_MATTERS.includes(rulesName(rules));
