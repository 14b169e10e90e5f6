import { describe, expect, test } from 'vitest';
import { exampleTexts, lessonMistakeText } from '../../src/features/puzzles/lessonText.ts';
import { exampleOf } from '../../src/features/puzzles/model/examples.ts';
import { LESSON_NAMES, LESSONS } from '../../src/features/puzzles/model/lessons.ts';
import { puzzleStart } from '../../src/puzzles/index.ts';
import { endOf, GAP, isWon, legalMoves, playMove, rankOf, runLengths } from '../../src/rules/index.ts';
import { checking, finish, solve } from '../../src/solver/index.ts';
import { makeLevelPuzzle, makeThemedPuzzle } from '../../src/solver/makePuzzle.ts';

// Every line is followed here from the rules alone, apart from the generator's own search.

function remembered(compute) {
  const known = new Map();
  return (position) => {
    const key = String(position.cells);
    if (!known.has(key)) known.set(key, compute(position));
    return known.get(key);
  };
}

const after = (position) => legalMoves(position).map((move) => playMove(position, move));
const wins = remembered((position) => isWon(position) || after(position).some(wins));
const endings = remembered((position) =>
  after(position).length > 0 ? [...new Set(after(position).flatMap(endings))] : [runLengths(position)],
);
const best = (position, measure) => Math.max(...endings(position).map(measure));
const shortest = (runs) => Math.min(...runs);
const placed = (runs) => runs.reduce((sum, length) => sum + length);

/** The first move of each winning line that the trap would have ruled out. */
function answersTo(trap, position, depth = 0) {
  const isRuledOut = ({ card, to }) => Math.abs(card - trap.card) <= 1 || to === trap.to;
  return legalMoves(position)
    .filter((move) => wins(playMove(position, move)))
    .flatMap((move) =>
      isRuledOut(move) ? { ...move, position, depth } : answersTo(trap, playMove(position, move), depth + 1),
    );
}

const IS_OF_THEME = {
  'needed-here': (trap, { card }) => card === trap.card + 1,
  'leader-first': (trap, { card }) => card === trap.card - 1,
  'other-two': (trap, { card }) => rankOf(card) === 2 && rankOf(trap.card) === 2,
  revive: (trap, { card, position: { cells } }) =>
    card === trap.card + 1 && rankOf(card) === 13 && cells[cells.indexOf(card) + 1] === GAP,
  plan: (_, { depth }) => depth >= 3,
};

function trapsOf(theme, position) {
  if (theme !== 'level') return legalMoves(position).filter((move) => !wins(playMove(position, move)));
  const longest = best(position, shortest);
  const inLevelRuns = best(position, (runs) => (shortest(runs) === longest ? placed(runs) : 0));
  return legalMoves(position).filter((move) => {
    const next = playMove(position, move);
    return best(next, shortest) < longest && best(next, placed) > inLevelRuns;
  });
}

function expectNeeds(theme, position, trap) {
  const traps = trapsOf(theme, position);
  expect(traps).toContainEqual(trap ?? expect.anything());
  expect(wins(position)).toBe(theme !== 'level');
  if (theme === 'level') return;
  for (const one of traps)
    expect(answersTo(one, position).filter((answer) => !IS_OF_THEME[theme](one, answer))).toEqual([]);
}

const THEME_OF = { leave: 'needed-here', leader: 'leader-first', two: 'other-two' };

describe.each(LESSON_NAMES)('the lesson “%s”', (name) => {
  const theme = THEME_OF[name] ?? name;

  test('has puzzles that need its idea, and its own words for their traps', () => {
    for (const position of LESSONS[name].map(puzzleStart)) {
      expectNeeds(theme, position);
      for (const trap of trapsOf(theme, position)) {
        const option = finish(checking(position, null, trap));
        expect(option.standing).toBe('costly');
        expect(lessonMistakeText(name, position, option, solve(position))).toBeTypeOf('string');
      }
    }
  });

  test('has an example that needs it too, is played out, and has a sentence for each stage', () => {
    const { start, stages } = exampleOf(name);
    expectNeeds(theme, start, stages[1][0]);
    const end = endOf(start, stages.at(-1));
    expect([legalMoves(end), shortest(runLengths(end))]).toEqual([[], best(start, shortest)]);
    expect(exampleTexts(name)).toHaveLength(stages.length);
  });

  test('has a generator whose puzzles need it', () => {
    for (const seed of name === 'level' ? [5] : [101, 102, 103, 104, 105, 106]) {
      const { position, trap } =
        name === 'level' ? makeLevelPuzzle(seed) : makeThemedPuzzle(theme, seed, name === 'plan' ? 3 : undefined);
      expectNeeds(theme, position, trap);
    }
  }, 30_000);
});

test('the trap in the example of level runs finishes two runs, and leaves the shortest behind', () => {
  const { start, stages } = exampleOf('level');
  const runs = runLengths(endOf(start, stages[1]));
  expect(runs.filter((length) => length === 12)).toHaveLength(2);
  expect(shortest(runs)).toBeLessThan(best(start, shortest));
});

test('a wrong 2 is shown by the run that it leaves stuck', () => {
  expect(exampleTexts('two')[1]).toMatch(/^With 2♠\S* there, a run can get no further than 4♠\S*: 7♦\S* ends up/);
  const { start, stages } = exampleOf('two');
  expect(best(playMove(start, stages[1][0]), (runs) => runs[1])).toBe(3);
});
