import { expect, test } from 'vitest';
import { openingPosition, PRESETS, shapeOf } from '../../src/rules/index.ts';
import { scoresFor } from '../../src/solver/chances.ts';
import { everyRuns, keyOfRuns } from '../../src/solver/runs.ts';

const chancesUnder = (rules) => {
  const { exact } = scoresFor(openingPosition(1, { ...rules, early: 'yes' }));
  return (runs) => exact[keyOfRuns(runs)];
};

test.each(Object.keys(PRESETS))(
  'with early shuffles in %s, one more card is never worse once all runs have begun',
  (preset) => {
    const { fullRun } = shapeOf(PRESETS[preset]);
    for (const shuffles of [1, 2, 3, 4]) {
      const chance = chancesUnder({ ...PRESETS[preset], shuffles });
      const isDip = (runs, row) => chance(runs.with(row, runs[row] + 1)) <= chance(runs);
      const dips = everyRuns(fullRun).filter((runs) =>
        runs.some((length, row) => runs[0] > 0 && length + 1 <= fullRun * 0.75 && isDip(runs, row)),
      );
      expect(dips).toEqual([]);
    }
  },
);

test('finishing runs while one is left behind still costs', () => {
  const chance = chancesUnder({ ...PRESETS.gaps, shuffles: 1 });
  expect(chance([10, 10, 10, 4]) - chance([12, 12, 12, 4])).toBeGreaterThan(0.1);
  expect(chance([11, 8, 6, 6])).toBeGreaterThan(chance([12, 8, 6, 6]));
});

test('with free 2s, a lone run that ties its 2 down still costs', () => {
  const chance = chancesUnder({ ...PRESETS.addiction, shuffles: 1 });
  expect(chance([0, 0, 0, 1]) - chance([0, 0, 0, 2])).toBeGreaterThan(0.01);
});
