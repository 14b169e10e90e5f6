const SCREENS = [
  'analysis',
  'compare',
  'history',
  'statistics',
  'daily',
  'help',
  'lesson',
  'puzzles',
  'training',
  'settings',
  'setup',
  'import',
  'replay',
  'review',
  'solution',
] as const;

export type Screen = (typeof SCREENS)[number] | 'table' | 'shared' | 'invitation' | 'unknown';

export interface Route {
  readonly screen: Screen;
  /** A game's id, a series of puzzles, or the whole fragment of a link. */
  readonly subject: string;
  /** What `goCarrying` brought to a shared game. */
  readonly carried?: string;
}

export function currentRoute(): Route {
  const fragment = location.hash.replace(/^#/, '');
  if (/^game/i.test(fragment)) return { screen: 'shared', subject: fragment, carried: history.state?.carried };
  // A link that was cut short within its first word is still told so.
  if (/^(?:ch|co)/i.test(fragment)) return { screen: 'invitation', subject: fragment };
  if (!fragment.startsWith('/')) return { screen: 'table', subject: '' };
  const [, name, subject = ''] = fragment.split('?')[0].split('/');
  return { screen: name === '' ? 'table' : (SCREENS.find((screen) => screen === name) ?? 'unknown'), subject };
}

export const href = (screen: (typeof SCREENS)[number] | 'table', subject?: string): string =>
  screen === 'table' ? '#/' : `#/${screen}${subject ? `/${subject}` : ''}`;

export function go(hash: string): void {
  location.hash = hash;
}

/** Goes to an address with more than an address can hold. It stays with that entry through Back and a reload. */
export function goCarrying(hash: string, carried: string): void {
  history.pushState({ carried }, '', hash);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** Goes on from an address that has done its work, so that neither Back nor a reload does it again. */
export function redirect(hash: string): void {
  replaceAddress(hash);
  dispatchEvent(new HashChangeEvent('hashchange'));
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
