import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { waitFor } from 'xstate';
import { writeBackup } from '../../src/features/backup/model/backup.ts';
import { readInputs } from '../../src/features/backup/model/reading.ts';
import { restoreBackups } from '../../src/features/backup/model/restoring.ts';
import { comparisonOf } from '../../src/features/challenges/model/rivals.ts';
import { takeUpChallenges } from '../../src/features/challenges/model/takingUp.ts';
import { attemptResult, bestResult, commandFor, foldChecked, isTouched, positionOf } from '../../src/game/index.ts';
import { bestAt } from '../../src/library/bests.ts';
import { countedGames } from '../../src/library/counting.ts';
import { dailyRecord } from '../../src/library/daily.ts';
import { withHelp } from '../../src/library/help.ts';
import { asKept } from '../../src/library/identity.ts';
import {
  freshStartNotes,
  freshStartOf,
  sinceFreshStart,
  starNotes,
  starsIn,
  undoFreshStartNotes,
  unstarNotes,
} from '../../src/library/marks.ts';
import { statisticsOf } from '../../src/library/statistics.ts';
import { dealNewGame, playDaily } from '../../src/play/choosing.ts';
import { recordHelp } from '../../src/play/help.ts';
import { dailyDeal, legalSteps, PRESETS, setupOf } from '../../src/rules/index.ts';
import { makeChallengeFragment } from '../../src/share/index.ts';
import { seeded, unwrap } from '../support/games.ts';
import { gamesRead } from '../support/imports.ts';
import { attemptOnTable, beats, endingsOf, newKnowledge } from '../support/recordsModel.ts';
import { winningLine, wonGame } from '../support/solved.ts';
import { newStores } from '../support/stores.ts';

// Random days on two devices, with what counts checked after each step against a plain model.

const START = new Date(2026, 11, 30, 8);
const DAYS = [20261230, 20261231, 20270101];
const MINIS = [3, 4].flatMap((deal) => [1, 2].map((shuffles) => ({ deal, rules: { ...PRESETS.mini, shuffles } })));
const SETUPS = [...MINIS, ...DAYS.map((deal) => ({ deal, rules: PRESETS.gaps }))];

const pick = (list, roll) => list[roll % list.length];
const tick = () => vi.advanceTimersByTime(1100);
const today = () => dailyDeal(new Date());

function newDevice(setup) {
  const device = { ...newStores(), knows: newKnowledge(), counted: 0, bests: new Map() };
  device.table.start(setup);
  device.table.setOnScreen(true);
  return device;
}

function command({ table, knows }, what) {
  tick();
  const before = table.current().events.length;
  table.play(what);
  const game = table.current();
  if (game.events.length === before || !['won', 'lost'].includes(table.game.getSnapshot().context.phase)) return;
  knows.facts.endings.push(endingsOf(game).at(-1));
}

function playOn(device, roll, steps) {
  for (let step = 0; step < steps; step++) {
    const choice = pick(legalSteps(positionOf(device.table.current())), roll + step * step);
    if (choice) command(device, commandFor(choice));
  }
}

async function open(device, fragment) {
  const [sent] = await gamesRead(`#${fragment}`);
  return takeUpChallenges(device, [foldChecked(asKept(sent, Date.now()))]);
}

async function restore(from, to) {
  const { content, games } = await writeBackup(from, () => {});
  expect(games).toBe((await from.library.listed()).length);
  const { backups } = unwrap(await readInputs([new Blob(content)], () => {}));
  await restoreBackups(to, backups, () => {});
  to.knows.learnFrom(from.knows);
}

const notesOf = ({ library }) => library.listing.get().listing.notes;

async function mark(device, notesFor, subject) {
  await device.library.listed();
  await device.library.merge(notesFor(notesOf(device), subject, Date.now()));
}

const ACTIONS = {
  move: (device, roll) => playOn(device, roll, 1 + (roll % 5)),
  playOut: (device, roll) => playOn(device, roll, 400),
  win(device) {
    command(device, { type: 'restart' });
    for (const step of winningLine(setupOf(device.table.current()))) command(device, commandFor(step));
  },
  undo: (device) => command(device, { type: 'undo' }),
  redo: (device) => command(device, { type: 'redo' }),
  restart: (device) => command(device, { type: 'restart' }),
  async help(device, roll) {
    const [setup, kind] = [roll % 3 ? device.table.current() : pick(SETUPS, roll), roll % 4 ? 'hint' : 'solution'];
    device.knows.facts.help.push({ deal: setup.deal, kind, at: Date.now() });
    await recordHelp(device, setup, kind);
  },
  async newGame(device, roll) {
    const left = device.table.current();
    if (isTouched(left)) device.knows.facts.givenUp.push(left.id.split('~')[0]);
    await dealNewGame(device, pick(MINIS, roll));
  },
  link: ({ table }, roll) => table.open(pick(SETUPS, roll)),
  daily: (device) => playDaily(device, today()),
  async challenge(device, roll) {
    const theirs = wonGame('theirs', pick(MINIS, roll), 1000);
    const { id } = await open(device, makeChallengeFragment(theirs, { ...bestResult(theirs), clock: 9e6 }, 'Anna'));
    const { mine, rivals } = await comparisonOf(device, id);
    expect(rivals[0].name).toBe('Anna');
    const best = device.knows.bestAt(theirs);
    if (best) expect(mine.result).toMatchObject(best);
  },
  async ownLink(device, roll, other) {
    const game = device.table.current();
    const result = attemptResult(game);
    if (result.moves === 0) return;
    const fragment = makeChallengeFragment(game, result, pick(['', 'Me', 'Myself'], roll));
    await saved(device);
    expect((await open(device, fragment)).type).toBe('own');
    await open(other, fragment);
  },
  async restore(device, _, other) {
    await restore(other, device);
    // Help that comes to light may mark a result, which is the one way for a best to fall.
    device.bests.clear();
  },
  async star(device, roll) {
    const game = pick(
      (await device.library.listed()).filter(({ origin }) => origin === 'own'),
      roll,
    );
    if (!game) return;
    const { facts, starsOn } = device.knows;
    const stars = starsOn(game.id);
    if (stars.length > 0) facts.takenBack.push(...stars);
    else facts.stars.push({ game: game.id.split('~')[0] });
    await mark(device, stars.length > 0 ? unstarNotes : starNotes, game);
  },
  async freshStart(device, roll) {
    const { facts, freshStart } = device.knows;
    if (roll % 3) facts.freshStarts.push({ at: Date.now() });
    else facts.takenBack.push(freshStart());
    await mark(device, roll % 3 ? freshStartNotes : undoFreshStartNotes, 'statistics');
  },
  midnight() {
    if (today() < DAYS.at(-1)) vi.setSystemTime(new Date(new Date().setHours(24, 0, 0, 0)));
  },
};

const saved = ({ table }) => waitFor(table.saving, ({ context }) => context.queue.length === 0);

/** The sheet, and the link that Share makes of it, tell of the attempt on the table or of the last that ended. */
async function checkResult({ table, library, knows }) {
  const game = table.current();
  const result = withHelp(attemptResult(game), library.listing.get().listing.helpAt(game));
  const ended = endingsOf(game).filter(({ attempt }) => attempt <= attemptOnTable(game));
  const told = ended.some(({ attempt }) => attempt === attemptOnTable(game))
    ? attemptOnTable(game)
    : ended.at(-1)?.attempt;
  const ofAttempt = ended.filter(({ attempt }) => attempt === told).map(knows.marked);
  expect(result.isOver).toBe(ofAttempt.length > 0);
  if (result.isOver) expect(result).toMatchObject(ofAttempt.reduce((best, one) => (beats(one, best) ? one : best)));
  if (result.moves === 0) return;
  const { isOver, isWon, home, moves, shuffles, help, clock } = result;
  const [sent] = await gamesRead(`#${makeChallengeFragment(game, result)}`);
  expect(bestResult(sent)).toMatchObject({ isOver, isWon, home, moves, shuffles, help, clock: clock - (clock % 1000) });
}

async function check(device) {
  await saved(device);
  const kept = device.library.listing.get().listing;
  const games = await device.library.listed();
  // The listing follows each change by itself, and must come to what a new read gives.
  if (kept) {
    expect(new Set(kept.games)).toEqual(new Set(games));
    expect(kept.games.map(({ playedAt }) => playedAt)).toEqual(games.map(({ playedAt }) => playedAt));
    expect(new Set(kept.notes)).toEqual(new Set(notesOf(device)));
  }
  await checkResult(device);
  for (const setup of SETUPS) {
    const [best, expected, earlier] = [
      bestAt(setup, games)?.game.best,
      device.knows.bestAt(setup),
      device.bests.get(setup),
    ];
    if (!expected) expect(best?.isOver ?? false).toBe(false);
    else expect(best).toMatchObject(expected);
    if (earlier) expect(beats(earlier, best)).toBe(false);
    if (expected) device.bests.set(setup, best);
  }
  const figures = statisticsOf(countedGames(games));
  expect([figures.games, figures.wins]).toEqual([device.knows.counted(), device.knows.wins()]);
  expect(figures.games).toBeGreaterThanOrEqual(device.counted);
  device.counted = figures.games;
  expect(freshStartOf(notesOf(device), 'statistics')).toBe(device.knows.freshStart()?.at);
  const isStarred = starsIn(notesOf(device));
  for (const { id, origin } of games) {
    if (origin === 'own') expect(isStarred(id)).toBe(device.knows.starsOn(id).length > 0);
  }
  expect(dailyRecord(games, today()).streak).toBe(device.knows.streak(new Date()));
}

async function allFigures({ library }) {
  const games = await library.listed();
  const { notes } = library.listing.get().listing;
  const rows = games.map(({ id, setup, origin, sender, best, endedAt, isCopy }) =>
    JSON.stringify([setup, origin, sender, best, endedAt, isCopy, starsIn(notes)(id)]),
  );
  return {
    rows: rows.sort(),
    statistics: statisticsOf(countedGames(games)),
    afresh: statisticsOf(sinceFreshStart(countedGames(games), notes)),
    senders: new Set(games.flatMap(({ origin, sender }) => (origin === 'shared' ? [sender] : []))),
  };
}

const anyStep = fc.record({
  on: fc.nat(1),
  action: fc.constantFrom(...Object.keys(ACTIONS), 'playOut', 'win', 'move'),
  roll: fc.nat(9999),
});

test('whatever is played on two devices, every screen tells what the model does, and the devices agree once merged', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(vi.useRealTimers);
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 20, maxLength: 40 }), async (steps) => {
    vi.setSystemTime(START);
    const devices = [newDevice(MINIS[0]), newDevice(MINIS[0])];
    for (const { on, action, roll } of steps) {
      tick();
      await ACTIONS[action](devices[on], roll, devices[1 - on]);
      await check(devices[on]);
    }
    await restore(devices[0], devices[1]);
    await restore(devices[1], devices[0]);
    const [here, there] = await Promise.all(devices.map(allFigures));
    expect(here).toEqual(there);
    expect([...here.senders].filter((sender) => sender !== 'Anna')).toEqual([]);
  });
  await fc.assert(property, { ...seeded(25), endOnFailure: true });
});
