import type { BrowserName } from '@mdn/browser-compat-data';
import browserslist from 'browserslist';

// The oldest browsers that the app supports, from `browserslist` in package.json.

interface Browser {
  readonly title: string;
  readonly mdnNames: readonly BrowserName[];
  /** Vite has no target for Samsung Internet. Chrome's serves, and the check of the built files holds it to that. */
  readonly viteName?: string;
}

const BROWSERS: Record<string, Browser | undefined> = {
  ios_saf: { title: 'iOS', mdnNames: ['safari_ios'], viteName: 'ios' },
  safari: { title: 'Safari', mdnNames: ['safari'], viteName: 'safari' },
  chrome: { title: 'Chrome', mdnNames: ['chrome', 'chrome_android'], viteName: 'chrome' },
  samsung: { title: 'Samsung Internet', mdnNames: ['samsunginternet_android'] },
  firefox: { title: 'Firefox', mdnNames: ['firefox', 'firefox_android'], viteName: 'firefox' },
};

const plain = (version: string) => version.replace(/\.0$/, '');

export const compareVersions = (a: string, b: string): number =>
  plain(a).localeCompare(plain(b), 'en', { numeric: true });

function readFloor(): (Browser & { readonly version: string })[] {
  const oldest = new Map<string, string>();
  for (const entry of browserslist(undefined, { path: import.meta.dirname })) {
    const [name, version] = plain(entry).split(/[ -]/);
    if (compareVersions(version, oldest.get(name) ?? version) <= 0) oldest.set(name, version);
  }
  return Array.from(oldest, ([name, version]) => {
    const browser = BROWSERS[name];
    if (!browser) throw new Error(`Add ${name} to scripts/compat/floor.ts.`);
    return { ...browser, version };
  });
}

export const FLOOR = readFloor();

export const buildTargets = (): string[] =>
  FLOOR.flatMap(({ viteName, version }) => (viteName ? viteName + version : []));

export const floorInWords = (locale = 'en-GB'): string =>
  new Intl.ListFormat(locale, { type: 'disjunction' }).format(FLOOR.map(({ title, version }) => `${title} ${version}`));
