import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { lineTo, positionOf } from '../../src/game/index.ts';
import { legalSteps, PRESETS, playMove } from '../../src/rules/index.ts';
import { evaluatorByHand, evaluatorOf } from '../support/evaluator.ts';
import { newGame, play, vector, vectorGame } from '../support/games.ts';
import { exhaust, shuffledBoard } from '../support/solver.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const { words } = vector('gaps: a win');
const after = (count) => positionOf(play(newGame(2), words.slice(0, count)));
const line = lineTo(play(newGame(2), words.slice(0, 40)));
const answer = { verdict: 'no-win', chance: 0.9, worth: 0.9, settled: true, line };
const unknown = { ...answer, verdict: 'unknown', settled: false };
const optionOf = (standing, found = answer) => ({ step: line[0], standing, answer: found });
const setup = { deal: 2, rules: PRESETS.gaps };
const { signal } = new AbortController();
/** Longer than the pause before a search, and than a rest. */
const wait = () => vi.advanceTimersByTimeAsync(1000);

function start() {
  const { evaluator, searches, ...device } = evaluatorByHand();
  const reports = [];
  return {
    evaluator,
    searches,
    reports,
    ...device,
    follow: (purpose, position = after(0)) => evaluator.follow(position, purpose, (findings) => reports.push(findings)),
    review: (priority, count = 0, more = {}) => evaluator.review([after(count)], [], { priority, ...more }),
    reply(value, search = searches.at(-1)) {
      search.resolve(value);
      return wait();
    },
    fail() {
      searches.at(-1).reject(new Error('no worker'));
      return wait();
    },
    /** The searches that have a worker now. */
    working: () =>
      searches
        .filter((one) => !one.signal.aborted)
        .map(({ name, isPaused }) => (isPaused.get() ? `${name} paused` : name)),
    asked: () => searches.map(({ name, args }) => `${name} ${args[2]}`),
  };
}

describe('priorities', () => {
  test('what the player waits for goes before the meter, and both before the background, which then goes on', async () => {
    const { evaluator, searches, follow, review, reply, working } = start();
    const reviewed = review('background');
    follow('meter');
    await wait();
    expect(working()).toEqual(['review paused', 'advise']);
    evaluator.check(after(0), null, line[0], signal);
    expect(working()).toEqual(['review paused', 'check']);
    await reply(optionOf('good'));
    expect(working()).toEqual(['review paused', 'advise']);
    await reply(answer);
    await expect.poll(working).toEqual(['review']);
    await reply('the review', searches[0]);
    expect([await reviewed, working()]).toEqual(['the review', []]);
  });

  test('background work runs one piece at a time, in order', async () => {
    const { evaluator, review, reply, working } = start();
    evaluator.makePuzzle(1, 1, 'background');
    review('background');
    expect(working()).toEqual(['makePuzzle']);
    await reply('a puzzle');
    await expect.poll(working).toEqual(['review']);
  });

  test('background work takes less than a quarter of the time, however short its pieces, until it is awaited', async () => {
    const { searches, review, working } = start();
    for (let count = 0; count < 30; count++) review('background', count);
    let busy = 0;
    for (let tick = 0; tick < 1000; tick++) {
      await vi.advanceTimersByTimeAsync(10);
      if (working()[0] === 'review' && ++busy % 8 === 0) searches.at(-1).resolve('a review');
    }
    expect(busy).toBeGreaterThan(150);
    expect(busy).toBeLessThan(250);
    review('awaited', 29);
    for (let tick = 0; tick < 100; tick++) {
      await vi.advanceTimersByTimeAsync(10);
      expect(working()).toContain('review');
    }
  });

  test('two workers are the most, and work that loses its worker starts again', async () => {
    const { evaluator, searches, follow, review, reply, working } = start();
    const reviewed = review('background');
    evaluator.solveDeal(setup, signal);
    evaluator.makePuzzle(1, 1, 'awaited');
    follow('step');
    expect(working()).toEqual(['solveDeal', 'makePuzzle']);
    await reply('too late', searches[0]);
    await reply('a puzzle');
    expect(working()).toEqual(['solveDeal', 'advise']);
    await reply(answer);
    await reply(null, searches[1]);
    await reply('the review');
    expect(await reviewed).toBe('the review');
  });

  test('a hint takes over the search that the meter has begun', async () => {
    const { searches, reports, follow, review, reply, working } = start();
    const stop = follow('meter');
    await wait();
    stop();
    follow('hint');
    review('awaited');
    await wait();
    expect([searches.length, working()]).toEqual([2, ['advise', 'review']]);
    await reply(answer, searches[0]);
    expect(reports).toMatchObject([{ answer }]);
  });
});

describe('one review for all who ask', () => {
  test('it is as urgent as the most urgent of them, and each hears its progress', async () => {
    const { searches, follow, review, reply, working } = start();
    const [screen, onProgress] = [new AbortController(), vi.fn()];
    const kept = review('background');
    follow('step');
    const left = review('awaited', 0, { signal: screen.signal, onProgress }).catch(() => 'withdrawn');
    expect(working()).toEqual(['review', 'advise']);
    searches[0].onProgress('half');
    screen.abort();
    searches[0].onProgress('more');
    await wait();
    expect([await left, onProgress.mock.calls, working()]).toEqual([
      'withdrawn',
      [['half']],
      ['review paused', 'advise'],
    ]);
    await reply('the review', searches[0]);
    expect(await kept).toBe('the review');
  });

  test('it ends when the last has left, and another line gets its own', async () => {
    const { searches, review, working } = start();
    const screen = new AbortController();
    review('awaited', 0, { signal: screen.signal }).catch(() => {});
    review('awaited', 1);
    screen.abort();
    await wait();
    expect([searches[0].signal.aborted, working()]).toEqual([true, ['review']]);
    await expect(review('awaited', 2, { signal: screen.signal })).rejects.toThrow();
    expect(searches).toHaveLength(2);
  });

  test('its failure reaches them all, and the next to ask starts afresh', async () => {
    const { review, fail, working } = start();
    const outcomes = Promise.allSettled([review('background'), review('awaited')]);
    await fail();
    expect(await outcomes).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
    review('awaited');
    expect(working()).toEqual(['review']);
  });
});

describe('pausing', () => {
  test('a touch rests what is running, but not what it asks for', async () => {
    const { follow, review, touch, working } = start();
    review('awaited');
    touch();
    follow('hint');
    await vi.advanceTimersByTimeAsync(200);
    expect(working()).toEqual(['review paused', 'advise']);
    touch();
    await vi.advanceTimersByTimeAsync(200);
    expect(working()).toEqual(['review paused', 'advise paused']);
    await wait();
    expect(working()).toEqual(['review', 'advise']);
  });

  test('a run of quick moves starts no search for the meter', async () => {
    const { searches, follow } = start();
    for (const count of [1, 2, 3]) {
      const stop = follow('meter', after(count));
      await vi.advanceTimersByTimeAsync(200);
      stop();
    }
    follow('meter', after(4));
    await wait();
    expect(searches.map(({ args }) => args[0])).toEqual([after(4)]);
  });

  test('a hidden page searches nothing, and a search that its sleep cut short does not count', async () => {
    const { evaluator, searches, reports, isVisible, follow, review, reply, working, asked } = start();
    review('awaited');
    follow('step');
    isVisible.set(false);
    evaluator.makePuzzle(1, 1, 'awaited');
    await reply(unknown, searches[1]);
    expect([working(), reports]).toEqual([['review paused'], []]);
    isVisible.set(true);
    expect([working(), asked().slice(1)]).toEqual([
      ['review', 'advise'],
      ['advise 0', 'advise 0'],
    ]);
    await reply(answer);
    expect(reports).toMatchObject([{ answer }]);
  });
});

describe('deepening', () => {
  test('an unfinished search deepens while its answer is on show, and then rests', async () => {
    const { reports, follow, reply, asked } = start();
    follow('meter');
    await wait();
    for (let turn = 0; turn < 5; turn++) await reply(unknown);
    expect(asked()).toEqual(['advise 0', 'advise 1', 'advise 2']);
    expect(reports.map(({ isSearching }) => isSearching)).toEqual([true, true, false]);
  });

  test('playing for the player takes the first line that is found', async () => {
    const { follow, reply, asked } = start();
    follow('step');
    await reply(unknown);
    expect(asked()).toEqual(['advise 0']);
  });

  test('a hint weighs the other moves before it deepens, and again while one is unsure', async () => {
    const { searches, follow, reply, asked } = start();
    const stop = follow('meter');
    await wait();
    await reply(unknown);
    stop();
    follow('hint');
    expect(searches[1].signal.aborted).toBe(true);
    for (const standing of ['unsure', 'costly']) await reply({ best: answer, options: [optionOf(standing)] });
    expect(asked()).toEqual(['advise 0', 'advise 1', 'weigh 0', 'weigh 1']);
  });

  test('a better line has the other moves weighed afresh', async () => {
    const { reports, follow, reply, asked } = start();
    follow('hint');
    await reply(unknown);
    await reply({ best: unknown, options: [optionOf('good')] });
    await reply(unknown);
    await reply({ ...unknown, worth: 0.95 });
    expect(reports.map(({ options }) => options.length)).toEqual([0, 1, 1, 0]);
    expect(asked()).toEqual(['advise 0', 'weigh 0', 'advise 1', 'advise 2', 'weigh 0']);
  });

  test('the analysis searches each unfinished move again, each time deeper, and then rests', async () => {
    const { searches, reports, follow, reply, asked } = start();
    follow('analysis');
    for (let turn = 0; turn < 3; turn++) {
      await reply(unknown);
      expect(searches.at(-1).args[1].options).toEqual([]);
      await reply({ best: unknown, options: [optionOf('good', unknown)] });
    }
    expect(asked()).toEqual([0, 1, 2].flatMap((depth) => [`advise ${depth}`, `weigh ${depth}`]));
    expect(reports.at(-1)).toMatchObject({ isSearching: false, hasFailed: false });
  });

  test('a finished game needs no analysis', () => {
    const { evaluator, searches, follow } = start();
    const won = positionOf(vectorGame('mini: a win'));
    follow('analysis', won);
    expect([evaluator.findings(won, 'analysis').isSearching, searches]).toEqual([false, []]);
  });

  test('in the analysis each move’s verdict and chance are those of an exhaustive search, also further down a line', async () => {
    const [evaluator, verdicts] = [evaluatorOf(), new Set()];
    for (let seed = 1; seed <= 12; seed++) {
      let position = shuffledBoard([7, 8, 8, 9], PRESETS.mini, seed);
      for (let moves = 0; moves < 3 && legalSteps(position)[0]?.card; moves++) {
        evaluator.follow(position, 'analysis', () => {});
        await vi.runAllTimersAsync();
        const { options } = evaluator.findings(position, 'analysis');
        expect(options.map(({ step }) => step)).toEqual(legalSteps(position));
        for (const { step, answer } of options) {
          const { wins, chance } = exhaust(playMove(position, step));
          expect([answer.verdict, answer.chance]).toEqual([wins ? 'win' : 'no-win', chance]);
          verdicts.add(answer.verdict);
        }
        position = playMove(position, options[0].step);
      }
    }
    expect(verdicts.size).toBe(2);
  });

  test('a mistake’s moves get the deepest search, but only if one is unsure', async () => {
    const { evaluator, searches, reply } = start();
    const mistake = (standing) => ({ better: line, options: [optionOf('good'), { step: 'shuffle', standing }] });
    expect(await evaluator.weighUnsure(after(0), mistake('costly'), signal)).toEqual(mistake('costly').options);
    const weighed = evaluator.weighUnsure(after(0), mistake('unsure'), signal);
    await reply({ options: 'weighed' });
    expect([searches.length, await weighed]).toEqual([1, 'weighed']);
    expect(searches[0].args.slice(1)).toEqual([{ best: answer, options: mistake('unsure').options }, 2]);
  });
});

describe('failure', () => {
  test('the meter tries again by itself, later each time, until a search works', async () => {
    const { searches, reports, follow, reply, fail } = start();
    follow('meter');
    await wait();
    for (const failures of [1, 2]) {
      await fail();
      await vi.advanceTimersByTimeAsync(failures * 3000 - 1000);
      expect(searches).toHaveLength(failures);
      await wait();
    }
    await reply(unknown);
    expect(reports.map(({ hasFailed }) => hasFailed)).toEqual([true, true, false]);
    expect(searches).toHaveLength(4);
  });

  test.each(['hint', 'analysis'])(
    'the %s keeps what it has, and goes on from there when asked again',
    async (purpose) => {
      const { reports, follow, reply, fail, asked } = start();
      follow(purpose);
      await reply(unknown);
      await fail();
      await vi.runAllTimersAsync();
      expect(reports.at(-1)).toEqual({ answer: unknown, options: [], isSearching: false, hasFailed: true });
      follow(purpose);
      expect(asked()).toEqual(['advise 0', 'weigh 0', 'weigh 0']);
    },
  );
});

describe('what is remembered', () => {
  test('a verdict holds along its line, up to the shuffle', async () => {
    const { evaluator, follow, reply } = start();
    follow('step');
    await reply(answer);
    for (const count of [1, 20, 39]) {
      const rest = { ...answer, line: line.slice(count) };
      expect([evaluator.findings(after(count), 'hint').answer, evaluator.hintedAt(after(count))]).toEqual([rest, rest]);
    }
    expect(evaluator.hintedAt(after(40))).toBeNull();
  });

  test('an unknown answer is not taken for later positions, which get its line as one to beat', async () => {
    const { evaluator, searches, follow, reply } = start();
    follow('step');
    await reply(unknown);
    expect(evaluator.findings(after(1), 'hint').answer).toBeNull();
    follow('hint', after(1));
    expect(searches.at(-1).args).toEqual([after(1), { ...unknown, line: line.slice(1) }, 0]);
  });

  test('an unfinished line does not replace a finished one that it runs into', async () => {
    const { evaluator, follow, reply } = start();
    follow('step', after(5));
    await reply({ ...answer, line: line.slice(5) });
    follow('step');
    await reply(unknown);
    expect([4, 5].map((count) => evaluator.hintedAt(after(count)).settled)).toEqual([false, true]);
  });

  test('the analysis keeps each move’s line, and neither it nor a solution reaches the hints', async () => {
    const { evaluator, follow, reply } = start();
    const step = legalSteps(after(0)).find(({ card }) => card !== line[0].card);
    const other = { step, standing: 'costly', answer: { ...answer, chance: 0.5, line: [step, 'shuffle'] } };
    follow('analysis');
    await reply(answer);
    await reply({ best: answer, options: [other] });
    evaluator.solveDeal(setup, signal);
    await reply(line);
    const tried = playMove(after(0), step);
    expect(evaluator.findings(tried, 'analysis').answer).toMatchObject({ chance: 0.5, line: ['shuffle'] });
    expect([after(0), tried].map(evaluator.hintedAt)).toEqual([null, null]);
  });

  test('a puzzle is judged without what hints have found', async () => {
    const { evaluator, searches, follow, reply } = start();
    follow('step');
    await reply(answer);
    evaluator.improve(after(0), [], false, signal);
    evaluator.check(after(0), null, line[0], signal);
    expect(searches.slice(1).map(({ args }) => args[1])).toEqual([null, null]);
  });

  test('the deal last solved or found winnable needs no search, and any other does', async () => {
    const { evaluator, searches, reply } = start();
    const found = evaluator.findWinnableDeal(setup.rules, 'winnable', signal);
    await reply({ deal: 2, line });
    expect([await found, await evaluator.solveDeal(setup, signal)]).toEqual([2, line]);
    const other = { deal: 2, rules: PRESETS.montana };
    for (const outcome of [null, ['shuffle']]) {
      const solved = evaluator.solveDeal(other, signal);
      await reply(outcome);
      expect(await solved).toBe(outcome);
    }
    expect([await evaluator.solveDeal(other, signal), searches.length]).toEqual([['shuffle'], 3]);
  });
});
