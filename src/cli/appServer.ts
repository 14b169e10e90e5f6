import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import sirv from 'sirv';
import { ESCAPED_HASH } from '../share/escapedHash.ts';

const HOST = '127.0.0.1';

/** A link whose `#` was changed comes whole in the request, and a long game needs more than Node's 16 kB. */
const MAX_HEADER_BYTES = 250_000;

/** The build gives these a hash of their content in their names. All else must be asked for again each time. */
const HASHED = /^\/assets\/.+-[\w-]{8}\.\w+$/;

function refuse(response: ServerResponse, status: number): void {
  response.writeHead(status, { 'Content-Type': 'text/plain;charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(`${STATUS_CODES[status]}\n`);
}

/** The file that a request names, or `undefined` if it is malformed. */
function pathOf(url: string): string | undefined {
  try {
    const path = decodeURIComponent(url.split(/[?#]/, 1)[0]);
    if (!path.startsWith('/') || /[\0\\]/.test(path)) return undefined;
    return path.endsWith('/') ? `${path}index.html` : path;
  } catch {
    return undefined;
  }
}

/** sirv follows symbolic links and serves hidden files, and neither belongs to the app. */
function isInside(directory: string, path: string): boolean {
  try {
    return !path.includes('/.') && realpathSync(join(directory, path)).startsWith(realpathSync(directory) + sep);
  } catch {
    return false;
  }
}

function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader('Cache-Control', HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  if (path.endsWith('.ico')) response.setHeader('Content-Type', 'image/x-icon');
}

function handlerFor(directory: string) {
  // `dev` looks at the disk on each request, which is what picks up a rebuild.
  const sendFile = sirv(directory, { dev: true, etag: true, extensions: [], setHeaders });
  return (request: IncomingMessage, response: ServerResponse): void => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response.setHeader('Allow', 'GET, HEAD'), 405);
      return;
    }
    const link = request.url?.replace(ESCAPED_HASH, '$1#') ?? '';
    // Only the app's own page is led to, as a path such as `//host` would name another site.
    if (link !== request.url && /^\/(?:index\.html)?#/.test(link)) {
      response.writeHead(302, { Location: link, 'Cache-Control': 'no-store' }).end();
      return;
    }
    const path = pathOf(request.url ?? '');
    if (path === undefined || !isInside(directory, path)) {
      refuse(response, path === undefined ? 400 : 404);
      return;
    }
    request.url = encodeURI(path);
    // sirv throws on a backwards range, and no file of the app is worth fetching in parts.
    request.headers.range = undefined;
    // A rebuild can take a file away at any moment, and sirv watches neither its stream nor its own look at the disk.
    response.once('pipe', (file) => {
      file.once('error', () => response.destroy());
      response.once('close', () => file.destroy());
    });
    try {
      sendFile(request, response, () => refuse(response, 404));
    } catch {
      response.destroy();
    }
  };
}

/** Serves the files in `directory` on this machine only. Port 0 picks a free one. Rejects if it cannot listen. */
export async function startAppServer(directory: string, port: number) {
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, handlerFor(directory));
  await once(server.listen(port, HOST), 'listening');
  const address = server.address() as AddressInfo;
  return {
    url: `http://${HOST}:${address.port}/`,
    port: address.port,
    /** Stops at once, dropping open connections. */
    close: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
