import { describe, expect, test } from 'vitest';
import { turnToToday } from '../../../src/app/morning.ts';
import { missedDay, weekTo } from '../../../src/features/daily/model/week.ts';
import { startLesson } from '../../../src/features/lesson/model/lesson.ts';
import { DEFAULT_SETTINGS } from '../../../src/game/index.ts';
import { rulesAfter } from '../../../src/play/choosing.ts';
import { dailyDeal, PRESETS } from '../../../src/rules/index.ts';
import { newGame, vector } from '../../support/games.ts';
import { openTab } from '../../support/table.ts';

const today = dailyDeal(new Date());
const tomorrow = dailyDeal(new Date(Date.now() + 36 * 3_600_000));
const loss = vector('gaps: a loss');

describe('in the morning', () => {
  test('a result stays for its day, and then gives way to the day’s deal', async () => {
    const tab = await openTab();
    await tab.play(loss.words.join(' '), loss.deal);
    await turnToToday(tab, today);
    expect(tab.table.current().deal).toBe(loss.deal);
    await turnToToday(tab, tomorrow);
    expect(tab.table.current()).toMatchObject({ deal: tomorrow, rules: PRESETS.gaps });
    expect(tab.reports).toEqual([]);
  });

  test('a lesson stays for a newcomer, and gives way to the game that it set aside', async () => {
    const tab = await openTab();
    await startLesson(tab);
    await tab.play('3D');
    await turnToToday(tab, tomorrow);
    expect(tab.moves()).toBe('3D');
    await tab.play('9C', 2);
    await startLesson(tab);
    await tab.saved();
    await turnToToday(tab, tomorrow);
    expect([tab.moves(), (await tab.library.listed()).length]).toEqual(['9C', 2]);
  });

  test('a game in progress stays, and comes back from under a deal that was only looked at', async () => {
    const tab = await openTab();
    await tab.play('9C', 2);
    await turnToToday(tab, tomorrow);
    expect(tab.moves()).toBe('9C');
    tab.table.open({ deal: 5, rules: PRESETS.gaps });
    await turnToToday(tab, tomorrow);
    expect(tab.moves()).toBe('9C');
  });
});

test('the game after a daily deal is Gaps, whatever was last chosen', () => {
  expect(rulesAfter(newGame(today), { ...DEFAULT_SETTINGS, rules: PRESETS.addiction })).toEqual(PRESETS.gaps);
});

test('the week crosses a new year', () => {
  expect(weekTo(20270102)).toEqual([20261227, 20261228, 20261229, 20261230, 20261231, 20270101, 20270102]);
});

test.each([
  [[], undefined],
  [[20270101], undefined],
  [[20261231], 20270101],
  [[20261228, 20270101, 20270102], 20261231],
  [[20261226], 20270101],
  [[20261201], undefined],
])('after playing %j, the day to make up on 2 January is %s', (played, missed) => {
  const days = new Map(played.map((deal) => [deal, { game: { best: { isOver: true } } }]));
  expect(missedDay({ days }, 20270102)).toBe(missed);
});
