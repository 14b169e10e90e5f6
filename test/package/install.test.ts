import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addressServedBy } from '../support/serving.ts';

// Works on a clone, so it tests what is committed and leaves the checkout alone.

const checkout = join(import.meta.dirname, '../..');
const home = mkdtempSync(join(tmpdir(), 'gaps-package-'));
const clone = join(home, 'clone');

/** As in a user's shell: without what npm and vitest set for this run, and without the checkout's tools on the path. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NODE_ENV$|VITEST)/.test(name)),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  // The tools are installed three times over, in the versions of the lock file, so the registry need not be asked again.
  npm_config_prefer_offline: 'true',
};

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;

async function expectApp(address) {
  const page = await (await fetch(address)).text();
  const files = Array.from(page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g), ([, path]) => path);
  expect(files).toContainEqual(expect.stringMatching(/assets\/.+\.js$/));
  for (const file of [...files, 'sw.js', 'manifest.webmanifest']) {
    expect((await fetch(new URL(file, address))).status, file).toBe(200);
  }
}

async function expectWorkingCommand(gaps) {
  await expectApp(await addressServedBy(gaps, ['--port', '0'], { cwd: home, env }));
  const outcome = await run(home, gaps, 'verify', '--json', join(checkout, 'test/fixtures/logs/same/clean.txt'));
  expect(JSON.parse(outcome).phase).toBe('won');
}

beforeAll(() => run(home, 'git', 'clone', checkout, clone));
afterAll(() => rmSync(home, { recursive: true }));

let tarball = null;
const packed = () => (tarball ??= run(clone, 'npm', 'pack', '--silent').then((name) => join(clone, name.trim())));

describe.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (_, source) => {
  test('into a project', async () => {
    const project = mkdtempSync(join(home, 'project-'));
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, 'npm', 'install', await source());
    expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['gaps-solitaire']);
    await expectWorkingCommand(join(project, 'node_modules/.bin/gaps'));
  });

  test('globally', async () => {
    const prefix = mkdtempSync(join(home, 'prefix-'));
    await run(home, 'npm', 'install', '--global', '--prefix', prefix, await source());
    await expectWorkingCommand(join(prefix, 'bin/gaps'));
  });
});

test('npm start builds and serves, and passes on its flags', async () => {
  // Packing has run `npm ci` in the clone.
  await packed();
  rmSync(join(clone, 'dist'), { recursive: true });
  const address = await addressServedBy('npm', ['start', '--', '--port', '0'], { cwd: clone, env });
  expect(new URL(address).port).not.toBe('4527');
  await expectApp(address);
});
