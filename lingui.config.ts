import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LANGUAGES } from './src/game/languages.ts';

/** The code that loads after the first board. Its messages load with it: see `src/ui/shell/parts.ts`. */
const LATER = [
  ...[
    'analysis',
    'challenge',
    'coach',
    'daily',
    'dialogs',
    'ending',
    'exchange',
    'gif',
    'extras',
    'help',
    'history',
    'lesson',
    'puzzles',
    'reminders',
    'replay',
    'review',
    'settings',
    'statistics',
  ].map((screen) => `src/ui/${screen}/**`),
  'src/ui/library/*.tsx',
  'src/ui/kit/Dialog.tsx',
  ...[
    'boardErrors',
    'chances',
    'quoting',
    'readErrors',
    'reasons',
    'resultMessage',
    'results',
    'review',
    'setupErrors',
    'shuffleReasons',
    'twoReasons',
  ].map((name) => `src/text/${name}.ts`),
];

export default defineConfig({
  sourceLocale: 'en',
  locales: [...LANGUAGES],
  catalogs: [
    { path: 'src/locales/{locale}/table', include: ['src'], exclude: LATER },
    { path: 'src/locales/{locale}/screens', include: LATER },
    { path: 'src/locales/{locale}/start', include: ['scripts/vite/startCheck.ts'] },
  ],
  // Without line numbers, a catalogue changes only when a message does.
  format: formatter({ lineNumbers: false }),
});
