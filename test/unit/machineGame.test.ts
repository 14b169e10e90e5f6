import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { DEAL_MS, gameMachine, SHUFFLE_MS } from '../../machines/game.ts';
import { createSync } from '../../src/app/sync.ts';
import { NO_TIME, positionOf } from '../../src/game/index.ts';
import { DEFAULT_RULES, phaseOf } from '../../src/rules/index.ts';
import { openLibrary } from '../../src/store/index.ts';
import {
  anyDeal,
  anyRolls,
  anyRules,
  commandNamed,
  commandRolled,
  newGame,
  seeded,
  vector,
  vectorGame,
} from '../support/games.ts';

const library = openLibrary('machine');
afterAll(library.close);

const commanding = (command) => ({ type: 'COMMAND', command, stamp: NO_TIME });

function start(game) {
  const clock = new SimulatedClock();
  const actor = createActor(gameMachine, { input: { game }, clock }).start();
  const play = (...words) => words.map((word) => actor.send(commanding(commandNamed(word))));
  return { actor, clock, play, phase: () => actor.getSnapshot().value };
}

test.each([
  [1, 3, 'playing'],
  [2775, 3, 'stuck'],
  [2775, 0, 'lost'],
])('deal %i with %i shuffles goes from dealing straight to %s', (deal, shuffles, expected) => {
  const { clock, phase } = start(newGame(deal, { ...DEFAULT_RULES, shuffles }));
  expect(phase()).toBe('dealing');
  clock.increment(DEAL_MS);
  expect(phase()).toBe(expected);
});

test('a shuffle is a state of its own, which input cuts short', () => {
  const { actor, clock, play, phase } = start(newGame(2775));
  play('shuffle');
  expect(phase()).toBe('shuffling');
  clock.increment(SHUFFLE_MS);
  expect(phase()).toBe('playing');
  play('undo', 'shuffle', 'undo');
  expect([phase(), actor.getSnapshot().context.game.events.length]).toEqual(['stuck', 5]);
});

test.each(['gaps: a win', 'gaps: a loss'])('undo leaves %s, and redo returns', (about) => {
  const { deal, words, phase: ending } = vector(about);
  const { play, phase } = start(newGame(deal));
  play(...words);
  expect(phase()).toBe(ending);
  play('undo');
  expect(phase()).toBe('playing');
  play('redo');
  expect(phase()).toBe(ending);
});

test('a refusal is emitted with its reason, and changes nothing', () => {
  const game = newGame(2);
  const { actor, play } = start(game);
  const codes = [];
  actor.on('refused', ({ refusal }) => codes.push(refusal.code));
  play('8S', 'shuffle', 'undo', 'redo', 'restart');
  expect(codes).toEqual(['needs-gap', 'moves-remain', 'nothing-to-undo', 'nothing-to-redo', 'already-at-start']);
  expect(actor.getSnapshot().context.game).toBe(game);
});

test('every state and every transition of the machine is reached', () => {
  const games = [newGame(2), newGame(2775), vectorGame('gaps: a win'), vectorGame('gaps: a loss')];
  const { root } = gameMachine;
  const defined = [root, ...Object.values(root.states)].flatMap((node) => [...node.transitions.values()].flat());
  const events = [
    ...games.map((game) => ({ type: 'LOAD', game })),
    { type: 'DEAL', game: games[1] },
    commanding({ type: 'shuffle' }),
    ...defined
      .filter(({ eventType }) => eventType.startsWith('xstate.after'))
      .map(({ eventType }) => ({ type: eventType })),
  ];
  const paths = getShortestPaths(gameMachine, {
    input: { game: games[0] },
    events,
    serializeState: ({ value }) => value,
    serializeEvent: (event) => String(events.indexOf(event)),
  });
  expect(paths.map(({ state }) => state.value).sort()).toEqual([
    'dealing',
    'lost',
    'playing',
    'shuffling',
    'stuck',
    'won',
  ]);

  const taken = new Set();
  const inspect = (event) =>
    event.type === '@xstate.microstep' && event._transitions.map((transition) => taken.add(transition));
  for (const { state } of paths) {
    for (const event of events)
      createActor(gameMachine, { snapshot: state, inspect, clock: new SimulatedClock() }).start().send(event);
  }
  expect(defined.filter((transition) => !taken.has(transition)).map(({ eventType }) => eventType)).toEqual([]);
});

test('after any commands, the phase and the game equal those of the reloaded log', async () => {
  let serial = 0;
  const property = fc.asyncProperty(anyDeal, anyRules, anyRolls, async (deal, rules, rolls) => {
    const first = newGame(deal, rules, `game-${serial++}`);
    const { actor, clock, phase } = start(first);
    const { save, saving } = createSync(actor, library, { notGone() {} });
    save(first);
    for (const roll of rolls) {
      actor.send(commanding(commandRolled(actor.getSnapshot().context.game, roll)));
      // Lets saves end at all sorts of points in the play.
      if (roll % 37 === 0) await new Promise(setImmediate);
    }
    clock.increment(SHUFFLE_MS);
    await waitFor(saving, ({ context }) => context.queue.length === 0);
    const { game: reloaded } = await library.open(first.id);
    expect(reloaded).toEqual(actor.getSnapshot().context.game);
    expect(phase()).toBe(phaseOf(positionOf(reloaded)));
  });
  await fc.assert(property, seeded(60));
});
