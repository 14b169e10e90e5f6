import type { Outcome } from '../game/index.ts';
import type { RulesName } from '../rules/index.ts';

export const rulesNames: Record<RulesName, string> = {
  gaps: 'Gaps',
  montana: 'Montana',
  spaces: 'Spaces',
  addiction: 'Addiction',
  'blue-moon': 'Blue Moon',
  custom: 'Custom',
};

export const outcomes: Record<Outcome, string> = {
  won: 'Won',
  lost: 'Lost',
  unfinished: 'Unfinished',
  untouched: 'Not started',
};

export const screens = {
  table: 'Play',
  history: 'History',
  statistics: 'Statistics',
  daily: 'Daily deal',
  help: 'Rules and help',
  lesson: 'Lesson',
  settings: 'Settings',
  import: 'Import and backup',
};

export const common = {
  pageTitle: (title?: string) => (title ? `${title} · Gaps Solitaire` : 'Gaps Solitaire'),
  /** A deal number is a name, not an amount, so its digits are never grouped. */
  deal: (deal: number) => `Deal ${deal}`,
  back: 'Back',
  close: 'Close',
  cancel: 'Cancel',
  tryAgain: 'Try again',
  loading: 'Loading…',
  navigation: 'Screens',
  toTable: 'Back to the game',
  unknownTitle: 'Page not found',
  unknown: 'Gaps has no page at this address.',
  crashTitle: 'Something went wrong',
  crash: 'This screen could not be shown. Your games are safe.',
  crashUnsaved: 'This screen could not be shown, and your latest moves are not saved. Export them first.',
  exportGame: 'Export this game',
  exportAll: 'Export all games',
  storageFailed: 'Your saved games could not be read, as this browser’s storage is not answering.',
  storageNewer: 'Your games were saved by a newer version of Gaps. They are untouched: update to see them.',
};
