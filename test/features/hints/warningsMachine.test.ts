import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { warningsMachine } from '../../../src/features/hints/model/warningsMachine.ts';

function start() {
  const checks = [];
  const check = (_, known, step, signal) =>
    new Promise((resolve, reject) => checks.push({ known, step, signal, resolve, reject }));
  const actor = createActor(warningsMachine, { input: { check } });
  let warnings = 0;
  actor.on('warned', () => warnings++);
  actor.start();
  const tick = () => new Promise((resolve) => setTimeout(resolve));
  return {
    checks,
    actor,
    tick,
    play: (step, advice = null, from = 0) => actor.send({ type: 'PLAYED', played: { from, step, advice } }),
    reply(standing, verdict = 'win') {
      const { step, resolve } = checks.at(-1);
      resolve({ step, standing, answer: { verdict, line: [step, 'rest'] } });
      return tick();
    },
    warned: () => [actor.getSnapshot().context.warning?.step, warnings],
  };
}

test('quick steps are checked in order, each with the answer that the last one left', async () => {
  const { checks, play, reply, warned } = start();
  for (const step of ['a', 'b', 'c', 'd']) play(step);
  await reply('safe');
  await reply('close', 'unknown');
  await reply('costly');
  expect(checks.map(({ step, known }) => [step, known?.line])).toEqual([
    ['a', undefined],
    ['b', ['rest']],
    ['c', undefined],
  ]);
  expect(warned()).toEqual(['c', 1]);
  play('e', 'the hint');
  expect([checks.at(-1).known, ...warned()]).toEqual(['the hint', undefined, 1]);
});

test('a warning goes with the next step, and a shuffle ends the checks before it', async () => {
  const { checks, play, reply, warned } = start();
  play('a');
  await reply('costly');
  play('b', null, 1);
  expect(warned()).toEqual([undefined, 1]);
  play('shuffle', null, 2);
  expect([checks[1].signal.aborted, checks[2].step]).toEqual([true, 'shuffle']);
});

test('an undo cancels the check, and a failure skips it', async () => {
  const { checks, actor, play, reply, tick, warned } = start();
  play('a');
  actor.send({ type: 'UNDONE' });
  await reply('costly');
  expect([checks[0].signal.aborted, ...warned()]).toEqual([true, undefined, 0]);
  play('b');
  checks[1].reject(new Error('no worker'));
  await tick();
  play('c');
  await reply('unsure');
  expect(warned()).toEqual(['c', 1]);
});
