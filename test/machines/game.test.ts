import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { DEAL_MS, gameMachine, SHUFFLE_MS } from '../../machines/game.ts';
import { commandFor, NO_TIME, positionOf } from '../../src/game/index.ts';
import { DEFAULT_RULES, isOver, legalMoves, PRESETS } from '../../src/rules/index.ts';
import { commandNamed, newGame, vector, vectorGame } from '../support/games.ts';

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

const stateNodes = Object.values(gameMachine.root.states);
const transitionsOf = (node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];

test('every transition of every phase is taken in some game', () => {
  const taken = new Set();
  const inspect = (event) =>
    event.type === '@xstate.microstep' && event._transitions.map((transition) => taken.add(transition));
  const clock = new SimulatedClock();
  const actor = createActor(gameMachine, { input: { game: newGame(1) }, inspect, clock }).start();
  const send = (command) => actor.send(commanding(command));
  const current = () => actor.getSnapshot().context;

  // These deals shuffle straight into a win and a loss. Each ending is undone and redone, to meet it from both sides.
  for (const [deal, shuffles] of [
    [3, 9],
    [29, 9],
    [2658, 3],
    [1, 0],
    [1, 30],
  ]) {
    actor.send({ type: 'DEAL', game: newGame(deal, { ...DEFAULT_RULES, shuffles, gaps: 'random' }) });
    clock.increment(deal === 1 ? DEAL_MS : 0);
    while (!isOver(current().phase)) {
      send(commandFor(legalMoves(positionOf(current().game))[0] ?? 'shuffle'));
      if (current().phase === 'stuck' && deal === 3) continue;
      clock.increment(deal === 1 && !isOver(current().phase) ? 0 : SHUFFLE_MS);
      for (const type of current().phase === 'playing' ? [] : ['undo', 'redo']) send({ type });
    }
  }
  for (const game of [newGame(2775), vectorGame('gaps: a win'), vectorGame('gaps: a loss')]) {
    actor.send({ type: 'LOAD', game });
  }
  actor.send({ type: 'DEAL', game: newGame(2775) });
  send({ type: 'shuffle' });
  actor.send({ type: 'LOAD', game: newGame(2, PRESETS.addiction) });
  send({ type: 'shuffle' });

  const missed = [gameMachine.root, ...stateNodes]
    .flatMap(transitionsOf)
    .filter((transition) => !taken.has(transition));
  expect(missed.map(({ source, eventType, target }) => `${source.key} ${eventType} ${target?.[0].key}`)).toEqual([]);
});

test('the chart in the docs is the chart in the code', () => {
  const drawn = readFileSync('docs/architecture.md', 'utf8').match(/stateDiagram-v2[^`]*/)[0];
  const inDocs = Array.from(drawn.matchAll(/(\w+) --> (\w+)/g), ([, from, to]) => `${from} ${to}`);
  const inCode = stateNodes.flatMap((node) =>
    transitionsOf(node).flatMap(({ target }) => (target ? `${node.key} ${target[0].key}` : [])),
  );
  expect(inDocs.sort()).toEqual(inCode.sort());
});
