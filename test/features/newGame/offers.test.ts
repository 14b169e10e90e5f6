import { expect, test } from 'vitest';
import { gamesOnOffer, lastPlayed } from '../../../src/features/newGame/model/offers.ts';
import { DEFAULT_SETTINGS } from '../../../src/game/index.ts';
import { formatBoard, openingPosition, PRESET_NAMES, PRESETS } from '../../../src/rules/index.ts';

test('the game last played is the one on the table, unless nobody chose its rules', () => {
  const settings = { ...DEFAULT_SETTINGS, rules: PRESETS.spaces };
  const board = formatBoard(openingPosition(2, PRESETS.mini));
  expect(lastPlayed({ deal: 2, rules: PRESETS.mini }, settings)).toBe(PRESETS.mini);
  expect(lastPlayed({ deal: 20261225, rules: PRESETS.gaps }, settings)).toBe(PRESETS.spaces);
  expect(lastPlayed({ deal: 2, rules: PRESETS.mini, board }, settings)).toBe(PRESETS.spaces);
});

test.each([
  [['gaps', 'mini'], PRESETS.mini],
  [['gaps', 'mini', 'montana'], PRESETS.montana],
  [['gaps', 'mini', 'custom'], { ...PRESETS.gaps, shuffles: 9 }],
])('%j come first, and every game is offered once', (expected, last) => {
  const { first, more } = gamesOnOffer(last);
  expect(first).toEqual(expected);
  expect([...first, ...more].sort()).toEqual([...PRESET_NAMES, 'custom'].sort());
});
