import { expect, test } from 'vitest';
import { rulesInWords, strategyFor } from '../../../src/features/help/rulesInWords.ts';
import { DEFAULT_RULES, PRESET_NAMES, PRESETS } from '../../../src/rules/index.ts';

const helpFor = (rules) => JSON.stringify([rulesInWords(rules, false), strategyFor(rules)]);

test.each([
  [{ twos: 'free' }, 'A run lasts while its 2 stays', 'Once there, it is locked'],
  [{ suits: 'aces' }, 'the 2 of the row’s own suit', 'any 2'],
  [{ shuffles: 0 }, 'There is no shuffle', 'Before a shuffle'],
])('help is true for the rules in force: %o', (changes, said, unsaid) => {
  const [usual, changed] = [DEFAULT_RULES, { ...DEFAULT_RULES, ...changes }].map(helpFor);
  expect([usual.includes(said), usual.includes(unsaid)]).toEqual([false, true]);
  expect([changed.includes(said), changed.includes(unsaid)]).toEqual([true, false]);
});

test('level runs are advised only in the games where they were measured to gain', () => {
  const advisesLevel = (rules) => helpFor(rules).includes('shortest run');
  expect(PRESET_NAMES.filter((preset) => !advisesLevel(PRESETS[preset]))).toEqual([
    'spaces',
    'addiction',

    'free-parking',
  ]);
  expect(advisesLevel({ ...DEFAULT_RULES, shuffles: 5 })).toBe(false);
});
