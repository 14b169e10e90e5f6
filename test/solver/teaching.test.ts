import { expect, test } from 'vitest';
import { HABITS, levelRuns, mostCards } from '../../bench/coach/advice.ts';
import { lossesSaved } from '../../bench/coach/figures.ts';
import { winsOf } from '../../bench/coach/lookingPlayer.ts';
import { PRESETS } from '../../src/rules/index.ts';

const deals = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.each([
  ['a longer shortest run to more cards', '5 5 5 5', '4 11 11 11'],
  ['a longer shortest run, even if it finishes another', '6 12 12 12', '5 11 11 11'],
  ['no finished run to more cards', '5 5 5 5', '5 11 11 12'],
  ['more cards when all else is equal', '5 6 9 11', '5 7 7 7'],
])('the level advice prefers %s', (_, ...endings) => {
  const [better, worse] = endings.map((runs) => levelRuns(runs.split(' ').map(Number), 12));
  expect(better).toBeGreaterThan(worse);
});

test('the interval of losses saved comes only from deals on which two players differ', () => {
  const wins = [true, false, false, false, false];
  expect(lossesSaved(wins, wins)).toEqual({ share: 0, margin: 0 });
  expect(lossesSaved(wins, [true, true, false, false, false])).toEqual({
    share: 0.25,
    margin: expect.closeTo(1.96 * Math.sqrt((0.25 * 0.75) / 4)),
  });
});

test.each([
  ['level runs', 100, { liking: levelRuns }],
  ['looking at more ways', 1, { ways: 10 }],
  ['keeping gaps alive', 10, { habit: HABITS['open a gap after a King last'] }],
])(
  '%s saves games of Gaps',
  (_, ways, change) => {
    const player = { ways, liking: mostCards };
    const [before, after] = [player, { ...player, ...change }].map((one) => winsOf(one, PRESETS.gaps, deals(1000)));
    const { share, margin } = lossesSaved(before, after);
    expect(share).toBeGreaterThan(margin);
  },
  30_000,
);

test('games with free 2s and early shuffles end, the same way each time', () => {
  const play = () => winsOf({ ways: 10, liking: mostCards, shufflesEarly: true }, PRESETS.addiction, deals(50));
  expect(new Set(play())).toEqual(new Set([true, false]));
  expect(play()).toEqual(play());
});
