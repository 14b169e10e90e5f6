import fc from 'fast-check';
import { openDB } from 'idb';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { waitFor } from 'xstate';
import { startCoach, startWarnings } from '../../src/features/hints/model/coaching.ts';
import { foldChecked, MAX_EVENTS, perform, phaseIn } from '../../src/game/index.ts';
import { finishDeletions } from '../../src/play/deletions.ts';
import { DEFAULT_RULES, PRESETS } from '../../src/rules/index.ts';
import { solve } from '../../src/solver/index.ts';
import { evaluatorOf } from '../support/evaluator.ts';
import {
  anyDeal,
  anyRolls,
  anyRules,
  commandNamed,
  commandRolled,
  newGame,
  play,
  seeded,
  unwrap,
} from '../support/games.ts';
import { newLibrary } from '../support/library.ts';
import { storedBy73aa4f0 } from '../support/releases.ts';
import { slot } from '../support/stores.ts';
import { openTab } from '../support/table.ts';

describe('how the game stands with storage', () => {
  test('a first deal is stored only once it is seen', async () => {
    const { table, library, standing, becomes, device } = await openTab();
    expect([table.isFirstVisit, standing(), await library.storedIds()]).toEqual([true, 'unseen', []]);
    table.setOnScreen(true);
    await becomes('stored');
    expect([await library.currentId(), device.tabGame.read()]).toEqual([table.current().id, table.current().id]);
  });

  test('a stand-in is not stored by being seen, and gives way when storage answers', async () => {
    const library = newLibrary();
    await library.save(play(newGame(2), '9C'));
    const currentId = vi.fn(library.currentId).mockRejectedValueOnce(new Error('refused'));
    const { table, standing, becomes, moves } = await openTab({ ...library, currentId });
    table.setOnScreen(true);
    expect(standing()).toEqual({ unreadable: 'waiting' });
    table.storage.send({ type: 'RETRY' });
    await becomes('stored');
    expect([moves(), await library.storedIds()]).toEqual(['9C', ['test']]);
  });

  test('a stand-in that is replaced stops the search for the real game', async () => {
    const library = newLibrary();
    await library.save(play(newGame(2), '9C'));
    const tab = await openTab({
      ...library,
      currentId: vi.fn(library.currentId).mockRejectedValueOnce(new Error('refused')),
    });
    tab.table.storage.send({ type: 'RETRY' });
    await tab.play('QC', 1);
    await library.listed();
    expect([tab.moves(), tab.standing()]).toEqual(['QC', 'stored']);
  });

  test('a game deleted in another tab is gone until it is kept', async () => {
    const tab = await openTab();
    await tab.play('9C', 2);
    await newLibrary(tab.library.name).remove(tab.table.current().id);
    await tab.becomes('gone');
    tab.table.storage.send({ type: 'KEEP' });
    await tab.becomes('stored');
    expect(await tab.library.logs()).toEqual([tab.table.current()]);
  });

  test('a damaged game goes on in a copy, which is stored at its first move', async () => {
    const library = newLibrary();
    for (const words of ['9C', '9C 2D/2']) await library.save(play(newGame(2), words));
    await (await openDB(library.name)).put('events', { v: 1, game: 'test', seq: 2, events: [] });
    const tab = await openTab(library);
    expect([tab.standing(), await library.storedIds()]).toEqual(['copied', ['test']]);
    await tab.play('5D');
    expect([tab.standing(), tab.moves(), await library.currentId()]).toEqual([
      'stored',
      '9C 5D',
      expect.stringMatching(/^test~/),
    ]);
  });

  test('a game that is folded into its duplicate stays on the table', async () => {
    const library = newLibrary();
    for (const id of ['test', 'test~twin']) await library.save({ ...play(newGame(2), '9C'), id });
    await (await openDB(library.name)).put('summaries', { id: 'test', v: 1 });
    const tab = await openTab(library);
    await library.listed();
    await vi.waitFor(async () => expect(await library.currentId()).toBe('test'));
    expect([tab.table.current().id, tab.standing()]).toEqual(['test', 'stored']);
  });
});

describe('play that could not be saved', () => {
  async function failingTab(library, journal, words) {
    const save = vi.fn(library.save);
    const tab = await openTab({ ...library, save }, journal);
    onTestFinished(() => tab.table.saving.stop());
    save.mockRejectedValue(new Error('dropped'));
    for (const word of words.split(' ')) tab.table.play(commandNamed(word));
    await waitFor(tab.table.saving, (saving) => saving.matches('failed'));
    return tab;
  }

  test('is on the table at the next start, and then saved', async () => {
    const [library, journal] = [newLibrary(), slot()];
    await library.save(newGame(2));
    await failingTab(library, journal, '9C 2D/2');
    const next = await openTab(newLibrary(library.name), journal);
    expect(next.moves()).toBe('9C 2D/2');
    await next.saved();
    expect([await library.logs(), journal.read()]).toEqual([[next.table.current()], {}]);
  });

  test('is kept as a copy if the stored game has gone another way, however short it is', async () => {
    const [library, journal] = [newLibrary(), slot()];
    await library.save(newGame(2));
    await failingTab(library, journal, '9C');
    await library.save(play(newGame(2), '5D'));
    const next = await openTab(newLibrary(library.name), journal);
    await vi.waitFor(async () =>
      expect((await library.logs()).map(({ events }) => events[1].move)).toEqual(['5D', '9C']),
    );
    expect(next.moves()).toBe('9C');
  });

  test('is recovered from the journal of 73aa4f0, in both versions', async () => {
    const journal = slot();
    journal.write(JSON.parse(storedBy73aa4f0.localStorage['gaps.unsaved']));
    const left = Object.values(journal.read())[0].map(({ id, events, log }) => ({ id, events: events ?? log }));
    const next = await openTab(newLibrary(), journal);
    await next.saved();
    expect([next.moves(), journal.read()]).toEqual(['QC 2H/2', {}]);
    expect(await next.library.logs()).toMatchObject(left);
  });

  test.each([
    [['9C 2D/2', '9C'], ['9C 2D/2']],
    [['9C', '9C 2D/2'], ['9C 2D/2']],
    [
      ['9C 2D/2', '9C 5D'],
      ['9C 5D', '9C 2D/2'],
    ],
  ])('by two pages, as %j, is stored once for each way it went', async (left, stored) => {
    const entry = (words) => ({ id: 'test', events: play(newGame(2), words).events });
    const journal = slot();
    // The game before it keeps its first save from setting off at once.
    journal.write({ one: [{ id: 'other', events: newGame(1).events }, entry(left[0])], two: [entry(left[1])] });
    const next = await openTab(newLibrary(), journal);
    await next.saved();
    const [, ...games] = await next.library.logs();
    expect([next.moves(), games.map(({ events }) => events)]).toEqual([
      stored[0],
      stored.map((words) => entry(words).events),
    ]);
  });

  test('is no obstacle when its record is damaged', async () => {
    const journal = slot();
    journal.write({ page: [{ id: 'a', events: [7] }] });
    expect((await openTab(newLibrary(), journal)).table.isFirstVisit).toBe(true);
  });
});

test('a link reports the game that it sets aside, but not an untouched or a finished one', async () => {
  const { table, reports, play: playWords, moves } = await openTab();
  table.open({ deal: 2, rules: DEFAULT_RULES });
  await playWords('9C');
  const begun = table.current();
  table.open({ deal: 2, rules: DEFAULT_RULES });
  expect(reports).toEqual([]);
  table.open({ deal: 2, rules: PRESETS.montana });
  table.open({ deal: 7, rules: DEFAULT_RULES });
  expect(reports).toEqual([{ type: 'set-aside', game: begun }]);
  await table.resume(begun.id);
  expect(moves()).toBe('9C');
});

test('deleting the game on the table deals another, and putting it back returns it', async () => {
  const tab = await openTab();
  await tab.play('9C', 2);
  const { id } = tab.table.current();
  await tab.table.remove(id);
  expect([tab.moves(), tab.standing(), await tab.library.listed()]).toEqual(['', 'unseen', []]);
  await tab.table.putBack(id);
  expect([tab.table.current().id, tab.moves()]).toEqual([id, '9C']);
});

describe('a deletion that its page did not live to finish', () => {
  async function cutShort() {
    const library = newLibrary();
    const tab = await openTab({ ...library, remove: () => new Promise(() => {}) });
    await tab.play('9C', 2);
    const game = tab.table.current();
    void tab.table.remove(game.id);
    return { game, deletions: tab.device.deletions, next: newLibrary(library.name) };
  }

  test('is finished by the next start, and only once', async () => {
    const { game, deletions, next } = await cutShort();
    await finishDeletions(next, deletions);
    expect(await next.storedIds()).toEqual([expect.stringMatching(/^gone-/)]);
    await next.save(game);
    await finishDeletions(newLibrary(next.name), deletions);
    expect(await next.storedIds()).toContain(game.id);
  });

  test('spares a game that has been played since', async () => {
    const { game, deletions, next } = await cutShort();
    await next.save(unwrap(perform(game, { type: 'undo' }, { at: Date.now() + 60_000, clock: 60_000 })));
    await finishDeletions(next, deletions);
    expect(await next.storedIds()).toEqual([game.id]);
  });

  test('is given up if storage fails again, or if its note is damaged', async () => {
    const { game, deletions, next } = await cutShort();
    await finishDeletions({ ...next, remove: () => Promise.reject(new Error('refused')) }, deletions);
    await finishDeletions(next, deletions);
    deletions.write({ [game.id]: 'junk' });
    await finishDeletions(next, deletions);
    expect(await next.storedIds()).toEqual([game.id]);
  });
});

test('a game that was put back outlives the next start', async () => {
  const { table, library, device, play } = await openTab();
  await play('9C', 2);
  const { id } = table.current();
  await table.remove(id);
  await table.putBack(id);
  await finishDeletions(newLibrary(library.name), device.deletions);
  expect(await library.listed()).toMatchObject([{ id }]);
});

test('the player’s own steps are checked, and warnings count as hints until they are turned off', async () => {
  const tab = await openTab();
  const { table, play } = tab;
  table.deal(2, DEFAULT_RULES);
  const check = vi.fn(async (_name, [, , step]) => ({ step, standing: 'costly' }));
  const evaluator = evaluatorOf(check);
  const onWarning = vi.fn();
  const dismiss = startWarnings(tab, evaluator, startCoach(tab, evaluator), onWarning);
  await play('9C');
  await vi.waitFor(() => expect(onWarning).toHaveBeenLastCalledWith(expect.objectContaining({ from: 0 })));
  await play('undo');
  table.play(commandNamed('5H'));
  dismiss();
  await play('9C');
  expect(check).toHaveBeenCalledTimes(2);
  expect(table.current().events.filter(({ type }) => type === 'helped')).toHaveLength(1);
});

test('the clock runs from the first move, and only while the table is in view', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const { table, device } = await openTab();
  table.deal(2, DEFAULT_RULES);
  table.setOnScreen(true);
  for (const [time, act] of [
    [1000, () => table.play(commandNamed('9C'))],
    [3000, () => device.isVisible.set(false)],
    [9000, () => device.isVisible.set(true)],
    [9500, () => table.setOnScreen(false)],
    [20_000, () => {}],
  ]) {
    now.mockReturnValue(time);
    act();
  }
  expect([table.elapsed(), device.pausedClock.read()[0].clock]).toEqual([2500, 2500]);
});

test('after any commands, the phase and the game equal those of the reloaded log', async () => {
  const { table, library, saved } = await openTab();
  const property = fc.asyncProperty(anyDeal, anyRules, anyRolls, async (deal, rules, rolls) => {
    table.deal(deal, rules);
    for (const roll of rolls) {
      table.play(commandRolled(table.current(), roll));
      // Lets saves end at all sorts of points in the play.
      if (roll % 37 === 0) await new Promise(setImmediate);
    }
    table.game.send({ type: 'SETTLE' });
    await saved();
    const { game: reloaded } = await library.openStored(table.current().id);
    expect(reloaded).toEqual(table.current());
    expect(table.game.getSnapshot().value).toBe(phaseIn(reloaded));
  });
  await fc.assert(property, seeded(60));
});

test('a coach that plays for the player stops when the log is full', async () => {
  const { table, library } = await openTab();
  const start = newGame(2);
  const [moved, undone] = play(start, '9C undo').events.slice(1);
  const padding = Array.from({ length: MAX_EVENTS - 4 }, (_, index) => (index % 2 === 0 ? moved : undone));
  table.game.send({ type: 'LOAD', game: foldChecked({ id: 'full', events: [...start.events, ...padding] }) });
  const advise = async (_name, [position]) => solve(position, { positions: 100 });
  const coach = startCoach({ table, library }, evaluatorOf(advise));
  coach.send({ type: 'AUTOPLAY' });
  await waitFor(coach, ({ context }) => context.task === 'nothing');
  expect(table.current().events).toHaveLength(MAX_EVENTS);
});
