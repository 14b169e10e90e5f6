import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { analysisMachine } from '../../../src/features/analysis/model/analysisMachine.ts';
import { positionOf } from '../../../src/game/index.ts';
import { legalSteps, openingPosition, PRESETS, playMove } from '../../../src/rules/index.ts';
import { advising, finish, weighingAll } from '../../../src/solver/index.ts';
import { vectorGame } from '../../support/games.ts';
import { exhaust, shuffledBoard } from '../../support/solver.ts';

const realSolver = {
  advise: async (position, known, depth) => finish(advising(position, known, depth)),
  weigh: async (position, known, depth) => finish(weighingAll(position, known, depth)),
};

const start = (position, solver = realSolver) => createActor(analysisMachine, { input: { solver, position } }).start();
const whenResting = (actor) => waitFor(actor, (snapshot) => !snapshot.hasTag('searching'));

test('each move’s verdict and chance are those of an exhaustive search, also further down a line', async () => {
  const verdicts = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    let position = shuffledBoard([7, 8, 8, 9], PRESETS.mini, seed);
    const actor = start(position);
    for (let moves = 0; moves < 3 && legalSteps(position)[0]?.card; moves++) {
      const { options } = (await whenResting(actor)).context.weighing;
      expect(options.map(({ step }) => step)).toEqual(legalSteps(position));
      for (const { step, answer } of options) {
        const { wins, chance } = exhaust(playMove(position, step));
        expect([answer.verdict, answer.chance]).toEqual([wins ? 'win' : 'no-win', chance]);
        verdicts.add(answer.verdict);
      }
      position = playMove(position, options[0].step);
      actor.send({ type: 'SHOW', position });
    }
  }
  expect(verdicts.size).toBe(2);
});

test('searches that did not finish go on, each time deeper, and then rest', async () => {
  const depths = [];
  const position = openingPosition(1, PRESETS.gaps);
  const [step] = legalSteps(position);
  const answer = { verdict: 'unknown', line: [step, 'shuffle'], chance: 0.5, worth: 0.5, settled: false };
  const solver = {
    advise: async () => answer,
    async weigh(_, { best, options }, depth) {
      depths.push([depth, options.length]);
      return { best, options: [{ step, standing: 'good', answer }] };
    },
  };
  expect((await whenResting(start(position, solver))).value).toBe('done');
  expect(depths).toEqual([0, 1, 2].map((depth) => [depth, 0]));
});

test('a failure can be tried again, and a finished game needs no search', async () => {
  const position = openingPosition(6, PRESETS.mini);
  const solver = { ...realSolver, advise: () => Promise.reject(new Error('No worker')) };
  const actor = start(position, solver);
  expect((await whenResting(actor)).value).toBe('failed');
  expect(start(positionOf(vectorGame('mini: a win')), solver).getSnapshot().value).toBe('done');
  solver.advise = realSolver.advise;
  actor.send({ type: 'SHOW', position });
  expect((await whenResting(actor)).value).toBe('done');
});
