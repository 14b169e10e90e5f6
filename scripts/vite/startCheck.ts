import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { floorInWords } from '../compat/floor.ts';

/**
 * Says why the app will not start, in place of the splash. It is a file of its own in ES3, as it must run where the
 * bundle cannot, and the page's policy forbids inline script.
 *
 * The two built-ins are the last of those that the app needs to have reached each engine: `throwIfAborted` came in
 * Chrome 100 and Safari 15.4, and `findLast` in Firefox 104. A browser that has both is never called too old.
 */
const SOURCE = `(function () {
  var app = document.getElementById('app');
  function show(id) {
    if (!app.querySelector('.splash')) return;
    var message = document.getElementById(id).firstElementChild;
    if (id === 'too-old') return document.body.replaceChild(message, app);
    app.replaceChild(message, app.querySelector('.splash'));
    message.lastElementChild.onclick = function () { location.reload(); };
  }
  function failed(event) {
    if (event.type !== 'error' || event.target.type === 'module') show('not-loaded');
  }
  if (!window.AbortSignal || !AbortSignal.prototype.throwIfAborted || ![].findLast) return show('too-old');
  addEventListener('error', failed, true);
  addEventListener('unhandledrejection', failed);
})();
`.replace(/\n */g, '');

const fileName = `assets/start-check-${createHash('sha256').update(SOURCE).digest('hex').slice(0, 8)}.js`;

export const startCheck: Plugin = {
  name: 'start-check',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'asset', fileName, source: SOURCE });
  },
  // Deferred scripts and modules run in order, so this one is listening before the bundle runs or fails.
  transformIndexHtml: (html) =>
    html
      .replace('{browsers}', floorInWords())
      .replace('<script type="module"', `<script defer src="./${fileName}"></script>\n    $&`),
};
