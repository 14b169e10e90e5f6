import { expect, test } from 'vitest';
import { consequenceOf } from '../../../src/features/hints/consequence.ts';
import { levelText, temptationText } from '../../../src/features/hints/hintText.ts';
import { startCoach, startWarnings } from '../../../src/features/hints/model/coaching.ts';
import { levellingOf } from '../../../src/features/hints/model/levelling.ts';
import { mostTempting } from '../../../src/features/hints/model/tempting.ts';
import { belongsAt } from '../../../src/features/hints/model/warningsMachine.ts';
import { commandFor, cursorOf, lineTo, pathTo, positionOf } from '../../../src/game/index.ts';
import {
  cardsHome,
  DEFAULT_RULES,
  endOf,
  legalSteps,
  movesIn,
  openingPosition,
  PRESETS,
  runLengths,
} from '../../../src/rules/index.ts';
import { hindsightText } from '../../../src/text/reasons.ts';
import { evaluatorOf, realSolver } from '../../support/evaluator.ts';
import { openTab } from '../../support/table.ts';

/** Boards along the coach's way through some deals of Mini, each with its moves weighed. */
const boards = [];
for (let deal = 1; deal <= 60; deal++) {
  const start = openingPosition(deal, PRESETS.mini);
  const { line } = await realSolver('advise', [start, null, 0]);
  for (let count = 0; count < movesIn(line).length; count += 2) {
    const position = endOf(start, line.slice(0, count));
    const best = await realSolver('advise', [position, null, 0]);
    boards.push({ position, ...(await realSolver('weigh', [position, { best, options: [] }, 0])) });
  }
}
const costly = boards.flatMap((board) =>
  board.options.filter(({ standing }) => standing === 'costly').map((option) => ({ ...board, option })),
);

test('"Why wait?" says what is lost, repeats nothing, and marks few cards, none as advice', () => {
  expect(new Set(costly.map(({ option }) => option.reason.code)).size).toBe(3);
  for (const { position, best, option } of costly) {
    const { text, marks } = consequenceOf(position, best, option, false);
    expect(text).toMatch(best.verdict === 'win' ? /cannot win without a shuffle\.$/ : /from about \d+% to \d+%\.$/);
    expect(text).not.toContain(temptationText(position, option, best, false));
    expect(marks.get(position.cells.indexOf(option.step.card))).toBeDefined();
    expect(marks.size).toBeLessThanOrEqual(5);
    expect([...marks.values()].every(({ kind }) => kind !== 'hint')).toBe(true);
  }
});

test('a warning speaks in the past tense', () => {
  for (const { position, option } of costly) {
    expect(hindsightText({ position, ...option }, false)).toMatch(/should have|took the gap/);
  }
});

test('a hint speaks of the shortest run only where it gives up cards for it, under rules where that pays', () => {
  const levelled = boards.filter(({ position, best, options }) => levellingOf(position, best, options));
  expect(levelled.length).toBeGreaterThan(0);
  for (const { position, best, options } of levelled) {
    const [end, { fewer }] = [endOf(position, best.line), levellingOf(position, best, options)];
    const isRival = (rival) =>
      cardsHome(rival) === cardsHome(end) + fewer && Math.min(...runLengths(rival)) < Math.min(...runLengths(end));
    expect(options.some(({ answer }) => answer.chance < best.chance && isRival(endOf(position, answer.line)))).toBe(
      true,
    );
    expect(levelText(position, best, options)).toMatch(/^This way places \d+ cards? fewer, but brings \w+ (from|up)/);
    expect(levelText({ ...position, rules: { ...position.rules, gaps: 'random' } }, best, options)).toBe('');
  }
});

test('no advice outlives its board, through a move, shuffle, undo, redo, restart or another game', async () => {
  const { table, library } = await openTab();
  const check = async (_, __, step) => ({ step, standing: 'costly' });
  const evaluator = { ...evaluatorOf(() => new Promise(() => {})), check };
  const coach = startCoach({ table, library }, evaluator);
  let [warning, seed, shownCount] = [null, 1, 0];
  const stop = startWarnings({ table, library }, evaluator, coach, (latest) => (warning = latest));
  function below(count) {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  }
  const shown = () => (warning && belongsAt(warning, cursorOf(table.current())) ? warning : null);
  for (let turn = 0; turn < 400; turn++) {
    const [before, earlier] = [table.current(), warning];
    const steps = legalSteps(positionOf(before));
    const type = ['undo', 'undo', 'redo', 'restart', 'deal'][below(30)];
    coach.send({ type: 'HINT' });
    if (type === 'deal') table.deal(1 + below(99), DEFAULT_RULES);
    else table.play(type || steps.length === 0 ? { type: type ?? 'restart' } : commandFor(steps[below(steps.length)]));
    const now = table.current();
    if (positionOf(now) === positionOf(before)) continue;
    expect(coach.getSnapshot().context.task).toBe('nothing');
    if (shown()) expect([type, shown(), positionOf(now)]).toEqual(['undo', earlier, earlier.position]);
    if (below(2) === 0) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!shown()) continue;
    shownCount++;
    expect(lineTo(now).slice(pathTo(now).indexOf(warning.from) + 1)).not.toContain('shuffle');
  }
  stop();
  coach.stop();
  expect(shownCount).toBeGreaterThan(50);
});

test('a hint keeps to the costly move that it has named, when a more tempting one turns out costly too', () => {
  const torn = boards.filter(({ options }) => options.filter(({ standing }) => standing === 'costly').length > 1);
  expect(torn.length).toBeGreaterThan(0);
  for (const { position, options } of torn) {
    for (const named of options.filter(({ standing }) => standing === 'costly'))
      expect(mostTempting(position, options, 'costly', named.step)).toBe(named);
  }
});
