import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { ESCAPED_HASH } from '../../src/share/escapedHash.ts';

/** It is inline, as the page is shown at any depth and cannot know where a file of its own would be. */
const SCRIPT = `
var address = location.pathname + location.search + location.hash;
var mended = address.replace(${ESCAPED_HASH}, '$1#');
if (mended !== address) location.replace(location.origin + mended);
`;

const HASH = createHash('sha256').update(SCRIPT).digest('base64');
const POLICY = `default-src 'none'; script-src 'sha256-${HASH}'; base-uri 'none'; form-action 'none'`;

const page = (publicUrl: string | undefined) => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <meta name="referrer" content="no-referrer" />
    <title>Gaps Solitaire</title>
    <script>${SCRIPT}</script>
  </head>
  <body>
    <h1>404</h1>
    ${publicUrl ? `<h2><a href="${new URL(publicUrl).href}">Gaps Solitaire</a></h2>` : ''}
  </body>
</html>
`;

/** Static hosts show `404.html` for a link whose `#` became `%23`, and it leads on to the app. It has no words to translate. */
export const notFoundPage = (publicUrl: string | undefined): Plugin => ({
  name: 'not-found-page',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'asset', fileName: '404.html', source: page(publicUrl) });
  },
});
