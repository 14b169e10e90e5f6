import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LANGUAGES } from './src/game/languages.ts';

/** The code that the first board needs. The words of all other code load with the features. */
const TABLE = [
  'src/app/{App,ErrorBoundary,routes}.tsx',
  'src/features/table/**',
  'src/ui/{board,kit,notices}/**',
  'src/ui/{library/faults.ts,page/Navigation.tsx,page/Placeholder.tsx,sharing/files.ts}',
  'src/text/{cards,dates,format,quoting,refusals,rules,setupErrors,steps}.ts',
];

export default defineConfig({
  sourceLocale: 'en',
  locales: [...LANGUAGES],
  catalogs: [
    { path: 'src/locales/{locale}/table', include: TABLE },
    { path: 'src/locales/{locale}/features', include: ['src'], exclude: TABLE },
    { path: 'src/locales/{locale}/start', include: ['scripts/vite/startWords.ts'] },
  ],
  // Without line numbers, a catalogue changes only when a message does.
  format: formatter({ lineNumbers: false }),
});
