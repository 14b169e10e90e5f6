import { type Rules, type RulesName, rulesName } from './ruleWords.ts';

/** It gains nothing in Spaces and Addiction, where the gaps fall at random. Free Parking and Custom rules have not been measured. */
const LEVEL_MATTERS: readonly RulesName[] = [
  'gaps',
  'mini',
  'house-of-commons',
  'montana',
  'blue-moon',
  'red-moon',
  'station',
];

/** Whether keeping the runs level has been measured to win more games. The figures are in docs/coach.md. */
export const levelMatters = (rules: Rules): boolean => LEVEL_MATTERS.includes(rulesName(rules));
