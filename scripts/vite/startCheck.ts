import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { LANGUAGES, type Language } from '../../src/game/languages.ts';
import { floorInWords } from '../compat/floor.ts';
import { START_WORDS, translatorFor } from './startWords.ts';

/**
 * Says why the app will not start, in place of the splash. It is a file of its own in ES3, as it must run where the
 * bundle cannot, and the page's policy forbids inline script. It says so in English first, as the file with the
 * player's language may not load either.
 *
 * The two built-ins are the last of those that the app needs to have reached each engine: `throwIfAborted` came in
 * Chrome 100 and Safari 15.4, and `findLast` in Firefox 104. A browser that has both is never called too old.
 */
const SOURCE = `(function () {
  var app = document.getElementById('app');
  function show(id) {
    if (!app.querySelector('.splash')) return;
    var message = document.getElementById(id);
    document.body.appendChild(document.createElement('script')).src = 'start-words.js';
    if (id === 'too-old') return document.body.replaceChild(message, app);
    app.replaceChild(message, app.querySelector('.splash'));
    message.lastElementChild.onclick = function () { location.reload(); };
  }
  function failed(event) {
    if (event.type !== 'error' || event.target.defer || /index-/.test(event.filename)) show('not-loaded');
  }
  if (!window.AbortSignal || !AbortSignal.prototype.throwIfAborted || ![].findLast) return show('too-old');
  addEventListener('error', failed, true);
  addEventListener('unhandledrejection', failed);
})();
`.replace(/\n */g, '');

async function wordsIn(language: Language): Promise<string[]> {
  const { tooOld, notLoaded, tryAgain } = START_WORDS;
  const translate = await translatorFor(language);
  const browsers = floorInWords(language === 'en' ? undefined : language);
  return [tooOld, notLoaded, tryAgain].map((words) => translate(words).replace('{browsers}', browsers));
}

const translator = (words: Record<string, string[]>) => `(function () {
  var words = ${JSON.stringify(words)};
  var tags = [].concat(navigator.languages || navigator.language);
  try { tags.unshift(JSON.parse(localStorage.getItem('gaps.settings')).language); } catch (error) {}
  var language = tags.map(function (tag) { return String(tag).split('-')[0]; }).filter(function (tag) { return words[tag]; })[0];
  var messages = [document.getElementById('too-old'), document.getElementById('not-loaded')];
  if (!language || !messages[1]) return;
  messages[1].lastChild.textContent = words[language][2];
  messages.forEach(function (message, index) {
    message.lang = language;
    message.dir = 'auto';
    message.firstChild.data = words[language][index] + ' ';
  });
})();
`;

const fileName = `assets/start-check-${createHash('sha256').update(SOURCE).digest('hex').slice(0, 8)}.js`;

export const startCheck: Plugin = {
  name: 'start-check',
  apply: 'build',
  async buildStart() {
    const words = await Promise.all(LANGUAGES.map(async (language) => [language, await wordsIn(language)]));
    this.emitFile({ type: 'asset', fileName, source: SOURCE });
    this.emitFile({ type: 'asset', fileName: 'start-words.js', source: translator(Object.fromEntries(words)) });
  },
  // Deferred scripts run in order, so this one is listening before the bundle runs or fails.
  async transformIndexHtml(html) {
    const [tooOld, notLoaded, tryAgain] = await wordsIn('en');
    const words: Record<string, string> = { tooOld, notLoaded, tryAgain };
    return html
      .replace(/\{(\w+)\}/g, (_, name) => words[name])
      .replace('<script type="module"', `<script defer src="./${fileName}"></script>\n    $&`);
  },
};
