import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FLOOR } from '../../scripts/compat/floor.ts';
import { checkScript } from '../../scripts/compat/scripts.ts';
import { checkStyles } from '../../scripts/compat/styles.ts';

const names = (findings, wanted = 'missing') =>
  findings.flatMap(({ feature, kind }) => (kind === wanted ? feature : []));

test('the floor is the one that the README promises', () => {
  expect(FLOOR.map(({ title, version }) => `${title} ${version}`).sort()).toEqual([
    'Chrome 100',
    'Firefox 115',
    'Safari 15.5',
    'Samsung Internet 19',
    'iOS 15.5',
  ]);
});

test.each([
  ['a.toReversed()', '.toReversed()'],
  ['a?.with(0,1)', '.with()'],
  ['a[`toSpliced`](0,1)', '.toSpliced()'],
  ['a.checkVisibility()', '.checkVisibility()'],
  ['a.values().map(b)', 'Iterator.map()'],
  ['Object.groupBy(a,b)', 'Object.groupBy'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['navigator.userActivation', 'navigator.userActivation'],
  ['new CompressionStream(a)', 'CompressionStream'],
  ['window.scheduler', 'scheduler'],
  ['addEventListener(`beforeunload`,a)', 'beforeunload event'],
  ['window.addEventListener(`beforeunload`,a)', 'beforeunload event'],
  ['class A{static{}}', 'static {}'],
  ['RegExp(`(?<!a)b`)', 'lookbehind'],
  ['/a/v', expect.stringContaining('syntax')],
])('the script %s is refused', (code, feature) => expect(names(checkScript(code))).toContainEqual(feature));

test.each(['a.at(-1).findLast(b)', 'Object.keys(a).map(b)', 'a.throwIfAborted()', 'a={scheduler:`.toReversed(`}'])(
  'the script %s passes',
  (code) => expect(checkScript(code)).toEqual([]),
);

test.each([
  ['a:has(b){color:red}', ':has'],
  ['@media (width>=40em){a{color:red}}', 'range query'],
  ['a{height:100dvh}', 'dvh'],
  ['a{height:100dvh;height:100vh}', 'dvh'],
  ['a{height:100vh;height:calc(100dvh - var(--b))}', 'dvh'],
  ['@supports (display:grid){a{height:100dvh}}', 'dvh'],
  ['a{translate:1px}', 'translate'],
  ['a{overflow:clip}', 'overflow: clip'],
  ['a{--b:light-dark(red,blue)}', 'light-dark()'],
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{user-select:none}', 'user-select'],
  ['a{b{color:red}}', 'nesting'],
  ['@container (min-width:1px){a{color:red}}', '@container'],
])('the style %s is refused', (css, feature) => expect(names(checkStyles(css))).toContain(feature));

test.each([
  'a{height:100vh;height:100dvh}',
  '@supports (height:100dvh){a{height:100dvh}}',
  'a{-webkit-user-select:none;user-select:none}',
  '@media (min-width:40em){a>b::backdrop{content:":has("}}',
])('the style %s passes', (css) => expect(names(checkStyles(css))).toEqual([]));

test('a note or partial support is a caveat, unless it was mended before the oldest version', () => {
  expect(checkScript('new Intl.ListFormat')).toEqual([
    { feature: 'Intl.ListFormat', kind: 'caveat', fault: expect.stringMatching(/Safari 15.5: Only .* Big Sur/) },
  ]);
  expect(checkStyles('a{accent-color:red}')[0].fault).toContain('Partial support');
  expect(checkScript('navigator.serviceWorker')[0].fault).toContain('Before Firefox 139');
  expect(checkScript('new URLSearchParams')).toEqual([]);
});

test('a caveat on a property does not hide a value that is missing', () => {
  expect(names(checkStyles('a{min-height:1dvh}'), 'caveat')).toContain('min-height');
  expect(names(checkStyles('a{min-height:1dvh}'))).toEqual(['dvh']);
});

test('the command fails, and names each file and feature that is not allowed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gaps-compat-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.js'), 'a.toReversed();navigator.vibrate?.(1);new Intl.ListFormat;a.focus()');
  writeFileSync(join(folder, 'b.css'), '@media (width>=40em){a:has(b){height:100dvh}}');
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/compat/main.ts', folder], {
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr.match(/^.*(?= is not in| has a caveat)/gm)).toEqual([
    'a.js: .toReversed()',
    'a.js: Intl.ListFormat',
    'b.css: range query',
    'b.css: :has',
    'b.css: dvh',
  ]);
});
