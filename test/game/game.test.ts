import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cursorOf, decide, foldEvents, lineTo, MAX_EVENTS, perform, positionOf } from '../../src/game/index.ts';
import { columnOf, formatStep, GAP, isInRun, rankOf, shapeOf, TWO } from '../../src/rules/index.ts';
import { anyGame, dealt, newGame, play, seeded, unwrap, vector } from '../support/games.ts';

const forAnyGame = (check) => fc.assert(fc.property(anyGame, check), seeded());
const line = (game) => lineTo(game).map(formatStep).join(' ');
const stepsOf = (game) =>
  game.nodes.slice(1).map(({ step, parent, position }) => ({ step, before: game.nodes[parent].position, position }));

describe('after any commands', () => {
  test('each card is there once, with 4 gaps', () =>
    forAnyGame((game) => {
      const { cards, cells } = shapeOf(game.rules);
      expect(cards).toHaveLength({ 7: 24, 10: 36 }[game.rules.top] ?? 48);
      const expected = [GAP, GAP, GAP, GAP, ...cards].join();
      for (const { position } of game.nodes) {
        expect(
          cells
            .map((cell) => position.cells[cell])
            .sort((a, b) => a - b)
            .join(),
        ).toBe(expected);
      }
    }));

  test('rows never wrap: column 1 takes only 2s, and other cards follow their neighbour', () =>
    forAnyGame((game) => {
      for (const { step, before } of stepsOf(game)) {
        if (step === 'shuffle') continue;
        if (columnOf(step.to) === 0) expect(rankOf(step.card)).toBe(TWO);
        else if (step.side === 'before') expect(before.cells[step.to + 1]).toBe(step.card + 1);
        else expect(before.cells[step.to - 1]).toBe(step.card - 1);
      }
    }));

  test('runs survive shuffles', () =>
    forAnyGame((game) => {
      for (const { before, position } of stepsOf(game).filter(({ step }) => step === 'shuffle')) {
        const inRun = (_, cell) => isInRun(before, cell);
        expect(position.cells.filter(inRun)).toEqual(before.cells.filter(inRun));
      }
    }));

  test('undo then redo is the identity', () =>
    forAnyGame((game) => {
      fc.pre(decide(game, { type: 'undo' }).ok && !game.hasResigned);
      expect(cursorOf(play(game, 'undo redo'))).toBe(cursorOf(game));
    }));

  test('the events rebuild the game', () =>
    forAnyGame((game) => {
      expect(foldEvents(game.id, JSON.parse(JSON.stringify(game.events)))).toEqual({ game, fault: null });
    }));
});

describe('taking back', () => {
  const { words } = vector('gaps: a win');

  test('shuffling again after an undo gives the same cards', () => {
    const shuffled = play(newGame(2), words.slice(0, words.indexOf('shuffle') + 1));
    expect(positionOf(play(shuffled, 'undo undo redo shuffle'))).toEqual(positionOf(shuffled));
  });

  test('a different move keeps the old line, and redo follows the line last played', () => {
    const game = play(newGame(2), '9C 2D/2 6S undo undo 2H/2 undo');
    expect(line(play(game, 'redo'))).toBe('9C 2H/2');
    expect(line(play(game, '2D/2 redo'))).toBe('9C 2D/2 6S');
  });

  test('a restart can be undone and redone', () => {
    const restarted = play(newGame(2), '9C 2D/2 restart');
    expect(line(restarted)).toBe('');
    expect(line(play(restarted, 'undo'))).toBe('9C 2D/2');
    expect(line(play(restarted, 'undo redo'))).toBe('');
    expect(line(play(restarted, 'redo'))).toBe('9C');
  });
});

describe('a log', () => {
  test('keeps time in order when the clock is set back', () => {
    const game = unwrap(perform(play(newGame(2), '9C'), { type: 'undo' }, { at: 5, clock: -3 }));
    expect(game.events.at(-1)).toEqual({ type: 'undone', at: 1000, clock: 1000 });
  });

  test.each([
    [{ type: 'moved', move: '8S', at: 0, clock: 0 }, 'needs-gap'],
    [{ type: 'moved', move: '9C', at: -1, clock: 0 }, 'unreadable-event'],
    [dealt(3), 'unreadable-event'],
    [null, 'unreadable-event'],
  ])('opens up to its last good event: %j', (event, code) => {
    const good = play(newGame(2), '9C');
    const { game, fault } = foldEvents('test', [...good.events, event]);
    expect(game).toEqual(good);
    expect([fault.index, fault.cause.code]).toEqual([2, code]);
  });

  test('holds 100,000 events and no more', () => {
    const wobble = Array.from({ length: MAX_EVENTS }, (_, i) => ({
      type: i % 2 ? 'redone' : 'undone',
      at: 0,
      clock: 0,
    }));
    const { game, fault } = foldEvents('test', [...play(newGame(2), '9C').events, ...wobble]);
    expect([game.events.length, fault.cause.code]).toEqual([100_000, 'too-many-events']);
  });
});
