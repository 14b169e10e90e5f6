import { expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { mistakeMachine } from '../../../src/features/review/model/mistakeMachine.ts';
import { evaluatorByHand } from '../../support/evaluator.ts';

// Cards far apart, so that only the last two moves of the line depend on each other, and `unsure` on the mistake.
const [a, b, c, wrong, unsure, aside] = [4, 20, 21, 30, 31, 45].map((card) => ({ card, to: card }));
const reasonFor = (better) => ({ code: 'needed-here', first: better.slice(0, 1), better });
const reason = reasonFor([a, b, c, 'shuffle']);
const options = [
  { step: a, standing: 'good', answer: { line: reason.better } },
  { step: wrong, standing: 'costly', answer: { line: [wrong, a, 'shuffle'] }, reason: reasonFor([b, a, c, 'shuffle']) },
  { step: unsure, standing: 'unsure', reason },
  { step: aside, standing: 'good' },
];

function start(startsAsking) {
  const clock = new SimulatedClock();
  const { evaluator, searches } = evaluatorByHand();
  const mistake = { step: wrong, reason, better: reason.better, options };
  const actor = createActor(mistakeMachine, { input: { evaluator, mistake, startsAsking }, clock }).start();
  const send = (type, more = {}) => {
    actor.send({ type, ...more });
    return actor.getSnapshot();
  };
  return { actor, clock, searches, send };
}

test('an answer whose search ran out is not accepted, until a longer search finds it as good', async () => {
  const { actor, searches, send } = start(true);
  expect(send('TRY', { step: unsure })).toMatchObject({ value: 'asking', context: { isSearching: true } });
  expect(searches[0].args[1].best).toBe(options[0].answer);
  searches[0].resolve({ options: [{ step: unsure, standing: 'good' }] });
  expect((await waitFor(actor, ({ context }) => !context.isSearching)).value).toBe('answered');
});

test('a harmless move that only puts the choice off is no answer', () => {
  expect(start(true).send('TRY', { step: aside }).value).toBe('asking');
});

test('a wrong answer is explained by its own line, and a new try goes back to the mistake', () => {
  const { send } = start(true);
  send('TRY', { step: wrong });
  expect(send('EXPLAIN').context.line).toEqual([b, a, c, 'shuffle']);
  send('ASK');
  expect(send('TRY', { step: a }).value).toBe('answered');
  expect(send('EXPLAIN').context.line).toEqual(reason.better);
});

test('the better line takes its moves in any order that keeps it, and plays up to its shuffle', () => {
  const { actor, clock, send } = start(false);
  expect([c, wrong].map((step) => send('TRY', { step }).context.count)).toEqual([0, 0]);
  expect(send('TRY', { step: b }).context).toMatchObject({ count: 1, line: [b, a, c, 'shuffle'] });
  send('TOGGLE');
  for (let step = 0; step < 5; step++) clock.increment(1000);
  expect(actor.getSnapshot()).toMatchObject({ value: { showing: 'paused' }, context: { count: 3 } });
  expect(send('TOGGLE').context.count).toBe(0);
});

test('what a mistake cost starts with its move, plays on to its end, and gives way to the better line', () => {
  const { actor, clock, send } = start(false);
  expect(send('COST').context).toMatchObject({ showsCost: true, count: 1, line: [wrong, a, 'shuffle'] });
  for (let step = 0; step < 3; step++) clock.increment(1000);
  expect(actor.getSnapshot()).toMatchObject({ value: { showing: 'paused' }, context: { count: 2 } });
  expect(send('EXPLAIN').context).toMatchObject({ showsCost: false, count: 0, line: reason.better });
});
