import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startAppServer } from '../../src/cli/appServer.ts';

const FILES = [
  ['index.html', 'text/html;charset=utf-8', 'no-cache'],
  ['sw.js', 'text/javascript', 'no-cache'],
  ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['icon-maskable.png', 'image/png', 'no-cache'],
  ['favicon.ico', 'image/x-icon', 'no-cache'],
  ['assets/index-B_x9-k2Q.js', 'text/javascript', 'public, max-age=31536000, immutable'],
  ['assets/index-0aZ45678.css', 'text/css', 'public, max-age=31536000, immutable'],
];

let home = '';
let server = null;

function write(name, content = name) {
  const path = join(home, 'dist', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Unlike `fetch`, this sends the path just as it is given. */
async function ask(path, options = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port: server.port, path, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'gaps-server-'));
  for (const [name] of FILES) write(name);
  for (const name of ['../private.txt', '../dist-old/private.txt', '.hidden']) write(name);
  symlinkSync(join(home, 'private.txt'), join(home, 'dist/link.txt'));
  server = await startAppServer(join(home, 'dist'), 0);
});

afterEach(async () => {
  await server.close();
  rmSync(home, { recursive: true });
});

test.each(FILES)('%s is %s, %s', async (name, type, caching) => {
  const headers = { 'content-type': type, 'cache-control': caching };
  expect(await ask(`/${name}?v=1`)).toMatchObject({ status: 200, body: name, headers });
});

test('the root is the app, and is not sent again while unchanged', async () => {
  const { body, headers } = await ask('/');
  expect([body, headers['cache-control']]).toEqual(['index.html', 'no-cache']);
  expect((await ask('/', { headers: { 'If-None-Match': headers.etag } })).status).toBe(304);
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
});

test('a rebuild is picked up', async () => {
  const { etag } = (await ask('/')).headers;
  rmSync(join(home, 'dist'), { recursive: true });
  expect((await ask('/')).status).toBe(404);
  write('index.html', 'the next build');
  write('assets/new.js');
  expect((await ask('/', { headers: { 'If-None-Match': etag } })).body).toBe('the next build');
  expect((await ask('/assets/new.js')).status).toBe(200);
});

test.each([
  ['/../private.txt', 404],
  ['/%2e%2e%2fprivate.txt', 404],
  ['/%252e%252e/private.txt', 404],
  ['/assets/../../dist-old/private.txt', 404],
  ['/link.txt', 404],
  ['/.hidden', 404],
  ['/assets', 404],
  ['/assets/', 404],
  ['/index.html/x', 404],
  ['/assets/gone-12345678.js', 404],
  [`/${'a'.repeat(5000)}`, 404],
  ['//host/%23deal=7', 404],
  ['/other/%23deal=7', 404],
  ['/..%5cprivate.txt', 400],
  ['/%', 400],
  ['/%00', 400],
  ['*', 400],
])('odd path %# is refused, and not cached', async (path, status) => {
  expect(await ask(path)).toMatchObject({ status, headers: { 'cache-control': 'no-store' } });
  expect((await ask('/')).status).toBe(200);
});

test.each([
  ['/%23deal=7&twos=free?fbclid=a', '/#deal=7&twos=free?fbclid=a'],
  ['/index.html%2523/daily', '/index.html#/daily'],
  ['/%23%23//host', '/#%23//host'],
  [`/%23game=${'1'.repeat(50_000)}`, `/#game=${'1'.repeat(50_000)}`],
])('link %# with its # escaped leads to the app', async (path, location) => {
  expect(await ask(path, { maxHeaderSize: 100_000 })).toMatchObject({ status: 302, headers: { location } });
});

test('other methods are refused, and a backwards range is ignored', async () => {
  expect((await ask('/', { method: 'POST' })).status).toBe(405);
  expect(await ask('/sw.js', { headers: { Range: 'bytes=3-1' } })).toMatchObject({ status: 200, body: 'sw.js' });
});
