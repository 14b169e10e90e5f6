import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { parseInvocation } from '../../src/cli/arguments.ts';
import { hasWon } from '../../src/game/index.ts';
import { formatPosition, formatStep, REASON_CODES } from '../../src/rules/index.ts';
import { MAX_BACKUP_BYTES } from '../../src/share/index.ts';
import { makePuzzle } from '../../src/solver/index.ts';
import { fixture, newGame, play, vector, vectors } from '../support/games.ts';
import { addressServedBy } from '../support/serving.ts';
import { UNEVEN_DEAL, UNEVEN_LINE } from '../support/unevenLoss.ts';

// These run the real bundle, built into a folder that has no node_modules to lean on.

const root = join(import.meta.dirname, '../..');
const cwd = join(root, 'test/fixtures');
const home = mkdtempSync(join(tmpdir(), 'gaps-command-'));
const command = join(home, 'build/gaps.js');

beforeAll(async () => {
  writeFileSync(join(home, 'package.json'), '{"type":"module"}');
  const configFile = join(root, 'vite.cli.config.ts');
  await build({ root, configFile, logLevel: 'error', build: { outDir: join(home, 'build'), emptyOutDir: true } });
});
afterAll(() => rmSync(home, { recursive: true }));

const gaps = (args, input = '') => spawnSync(process.execPath, [command, ...args], { cwd, input, encoding: 'utf8' });
const linesOf = (text) => text.trimEnd().split('\n');
const outcomes = ({ stdout }) => linesOf(stdout).map((line) => JSON.parse(line));
const filesIn = (folder) => readdirSync(join(cwd, folder)).map((name) => `${folder}/${name}`);

describe('verify', () => {
  test('every vector, from standard input', () => {
    const run = gaps(['verify', '--json', '-'], vectors.games.map(({ log }) => log).join('\n'));
    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(outcomes(run)).toMatchObject(vectors.games.map(({ about, log, ...expected }) => expected));
  });

  test('every way of saving the same log', () => {
    const files = filesIn('logs/same');
    const { phase, board } = vector('gaps: a win');
    expect(outcomes(gaps(['verify', ...files, '--json']))).toMatchObject(files.map(() => ({ phase, board })));
  });

  test('links, JSON and backups', () => {
    const files = ['deal-link.txt', 'game-v1.json', 'backup-v1.json', 'links-v1.txt'].map((name) => `frozen/${name}`);
    const phases = outcomes(gaps(['verify', '--json', ...files])).map(({ phase }) => phase);
    expect(phases.join(' ')).toBe('playing won playing playing stuck won lost won won won playing lost playing');
  });

  test('prints the board and the phase', () => {
    const lines = linesOf(gaps(['verify', 'logs/same/clean.txt']).stdout);
    expect(lines.slice(1)).toEqual([...vector('gaps: a win').board, 'won: 116 moves, 3 shuffles']);
  });

  test('gives each refusal one line of standard error, and carries on', () => {
    const huge = join(home, 'huge.json');
    writeFileSync(huge, '');
    truncateSync(huge, MAX_BACKUP_BYTES + 1);
    const refused = [...filesIn('logs/refused'), 'missing.txt', 'logs', huge];
    const run = gaps(['verify', '--json', ...refused, 'logs/same/clean.txt']);
    expect(run.status).toBe(1);
    expect(outcomes(run)).toMatchObject([{ phase: 'won' }]);
    expect(linesOf(run.stderr).map((line) => line.split(': ')[1])).toEqual(refused);
    expect(run.stderr).toContain('Move 5 (6C) is illegal. 6C needs a gap after 5C.');
    expect(run.stderr).toMatch(/no such file.*\n.*a directory.*\n.*too large/);
  });

  test('ends quietly when its reader closes the pipe', async () => {
    const child = spawn(process.execPath, [command, 'verify', '-']);
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.end(fixture('logs/same/clean.txt').toString().repeat(1000));
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([status, stderr]).toEqual([0, []]);
  });
});

describe('review', () => {
  test('prints the accuracy and each mistake, with a better line that can be played in its place', () => {
    const { deal, rules, words, log } = vector('blue-moon: a win');
    const run = gaps(['review', '--json', '-', 'frozen/deal-link.txt'], log);
    expect(run).toMatchObject({ status: 0, stderr: '' });
    const [{ accuracy, mistakes }, untouched] = outcomes(run);
    expect(untouched).toMatchObject({ accuracy: 100, mistakes: [], takeaway: null });
    expect(accuracy).toBeLessThan(100);
    expect(mistakes.length).toBeGreaterThan(0);
    for (const { index, step, from, to, sure, reason, first, better } of mistakes) {
      expect([step, sure, better.slice(0, first.length)]).toEqual([words[index], true, first]);
      expect(from).toBeGreaterThan(to);
      expect(REASON_CODES).toContain(reason);
      const played = play(newGame(deal, rules), [
        ...words.slice(0, index),
        ...better.filter((word) => word !== 'shuffle'),
      ]);
      expect(hasWon(played)).toBe(from === 1);
    }
  });

  test('judges each round by its runs and its chance, and ends on the takeaway', () => {
    const log = `Gaps log v1 deal=${UNEVEN_DEAL} ${UNEVEN_LINE.join(' ')} end`;
    const [{ rounds, takeaway }] = outcomes(gaps(['review', '--json', '-'], log));
    expect(takeaway).toEqual({ kind: 'level-rows', round: 2 });
    expect(rounds[2]).toEqual({
      home: 12,
      par: 9,
      settled: true,
      runs: [7, 12, 8, 4],
      coachRuns: [7, 9, 8, 4],
      chance: expect.closeTo(0.3, 1),
      coachChance: expect.closeTo(0.4, 1),
    });
    expect(linesOf(gaps(['review', '-'], log).stdout).at(-1)).toMatch(/^After shuffle 2: You finished clubs/);
  });

  test('words each mistake as the app does, and refuses a bad file', () => {
    const run = gaps(['review', 'logs/refused/no-deal.txt', 'logs/same/clean.txt']);
    expect([run.status, linesOf(run.stderr).length]).toEqual([1, 1]);
    expect(run.stdout).toMatch(/^Accuracy: \d+\nRound 1, cards home: \+6, par \+\d+$/m);
    expect(run.stdout).toMatch(
      /^Move 81: 10H, the chance to win fell from about \d+% to \d+%\..*\n {2}10H should wait: 9H moves first/m,
    );
  });
});

test('puzzles prints those of the app, which solve can read', () => {
  const printed = outcomes(gaps(['puzzles', '--level', '2', '--count', '2', '--seed', '7']));
  const expected = [7, 8].map((seed) => makePuzzle(2, seed));
  expect(printed).toMatchObject(
    expected.map(({ position, line }) => ({
      level: 2,
      position: formatPosition(position),
      line: line.map(formatStep),
    })),
  );
  expect(gaps(['solve'], printed.map(({ position }) => position).join('\n')).stdout).toMatch(/^win .*\nwin .*\n$/);
  expect(outcomes(gaps(['puzzles', '--count=5', '--seed=1'])).map(({ level }) => level)).toEqual([1, 2, 3, 4, 1]);
});

test('puzzles of a theme each name a trap, and an unknown theme is refused', () => {
  const [puzzle] = outcomes(gaps(['puzzles', '--theme', 'needed-here', '--count=1', '--seed=1']));
  expect(puzzle).toMatchObject({ theme: 'needed-here', trap: 'QC', level: 1, seed: 1 });
  expect(gaps(['puzzles', '--theme', 'kings']).status).toBe(2);
});

test('solve answers each line', () => {
  const position = `shuffles=0 | ${vector('a deal that opens lost').board.join(' | ')}`;
  const run = gaps(['solve', '--ms', '20'], `nonsense\n${position}\n`);
  expect(linesOf(run.stdout)).toEqual([expect.stringMatching(/^error ./), 'no-win']);
});

test('solve answers each line before the next is sent, and reads on past a bad one', async () => {
  const stuck = `shuffles=3 | ${vector('a deal that opens lost').board.join(' | ')}`;
  const child = spawn(process.execPath, [command, 'solve'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (text) => {
    child.stdin.write(text);
    return (await answers.next()).value;
  };
  try {
    expect(await ask(`\uFEFF${stuck}\r\n`)).toBe('no-win shuffle');
    expect(await ask('\r\n  \nnonsense\n')).toMatch(/^error /);
  } finally {
    child.stdin.end(stuck.replace('shuffles=3', 'shuffles=0'));
  }
  const exit = once(child, 'exit');
  expect((await answers.next()).value).toBe('no-win');
  expect(await exit).toEqual([0, null]);
});

test('serve explains a missing build, serves one, and explains a taken port', async () => {
  expect(gaps(['--port', '0'])).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run build') });

  mkdirSync(join(home, 'dist'));
  writeFileSync(join(home, 'dist/index.html'), '<title>Gaps</title>');
  const address = await addressServedBy(process.execPath, [command, 'serve', '--port', '0']);
  expect(await (await fetch(address)).text()).toBe('<title>Gaps</title>');

  const second = gaps(['serve', '--port', new URL(address).port]);
  expect(second).toMatchObject({ status: 1, stderr: expect.stringMatching(/^gaps: Port \d+ is already in use/) });
});

describe('arguments', () => {
  test('help, the version and a mistake', () => {
    expect(gaps(['verify', '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('gaps verify') });
    expect(gaps(['--version']).stdout).toBe(`${version}\n`);
    expect(gaps(['--colour'])).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('gaps --help') });
  });

  test('none means serve, on the port that saved games belong to', () => {
    expect(parseInvocation([]).value).toEqual({ command: 'serve', port: 4527 });
  });

  test.each([
    ['play', /Unknown command “play”/],
    ['serve --json', /Unknown option “--json” for serve/],
    ['serve 5000', /Unexpected argument “5000”/],
    ['--port', /--port needs a whole number/],
    ['--port 65536', /not “65536”/],
    ['--port=80x', /not “80x”/],
    ['verify', /needs a file/],
    ['review', /review needs a file/],
    ['verify --json=yes a', /takes no value/],
    ['puzzles --level 5', /--level needs a whole number from 1 to 4/],
    ['puzzles --count 0', /--count needs a whole number/],
    ['puzzles 3', /Unexpected argument “3”/],
    ['solve --ms -5', /--ms needs a whole number/],
  ])('%s is refused', (args, reason) => expect(parseInvocation(args.split(' ')).error).toMatch(reason));
});
