const SCREENS = [
  'history',
  'statistics',
  'daily',
  'help',
  'lesson',
  'settings',
  'import',
  'replay',
  'review',
  'solution',
] as const;

export type Screen = (typeof SCREENS)[number] | 'table' | 'shared' | 'unknown';

export interface Route {
  readonly screen: Screen;
  /** A game's id, or the whole fragment of a shared game. */
  readonly subject: string;
}

export function routeOf(hash: string): Route {
  const fragment = hash.replace(/^#/, '');
  if (/^game/i.test(fragment)) return { screen: 'shared', subject: fragment };
  if (!fragment.startsWith('/')) return { screen: 'table', subject: '' };
  const [, name, subject = ''] = fragment.split('?')[0].split('/');
  return { screen: name === '' ? 'table' : (SCREENS.find((screen) => screen === name) ?? 'unknown'), subject };
}

export const href = (screen: (typeof SCREENS)[number] | 'table', subject?: string): string =>
  screen === 'table' ? '#/' : `#/${screen}${subject ? `/${subject}` : ''}`;

/** The part of the address after `?`, where a screen keeps its filters. */
export const addressQuery = (): URLSearchParams => new URLSearchParams(location.hash.split('?')[1]);

export function go(hash: string): void {
  location.hash = hash;
}

/** Changes the address without a new entry for Back, and without changing the screen. */
export function replaceAddress(hash: string): void {
  history.replaceState(history.state, '', location.pathname + location.search + hash);
}

/** Goes back if the player came from within the app, and to the table if this screen was opened by a link. */
export function goBack(): void {
  if (history.state?.cameFromApp) history.back();
  else go(href('table'));
}
