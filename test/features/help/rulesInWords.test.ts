import { expect, test } from 'vitest';
import { rulesInWords, strategyFor } from '../../../src/features/help/rulesInWords.ts';
import { DEFAULT_RULES } from '../../../src/rules/index.ts';

const helpFor = (rules) => JSON.stringify([rulesInWords(rules, false), strategyFor(rules)]);

test.each([
  [{ twos: 'free' }, 'A run lasts while its 2 stays', 'permanent'],
  [{ suits: 'aces' }, 'the 2 of the row’s own suit', 'any 2'],
  [{ shuffles: 0 }, 'There is no shuffle', 'before shuffling'],
])('help is true for the rules in force: %o', (changes, said, unsaid) => {
  const [usual, changed] = [DEFAULT_RULES, { ...DEFAULT_RULES, ...changes }].map(helpFor);
  expect([usual.includes(said), usual.includes(unsaid)]).toEqual([false, true]);
  expect([changed.includes(said), changed.includes(unsaid)]).toEqual([true, false]);
});
