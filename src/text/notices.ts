import type { Unopenable } from '../game/index.ts';
import { counted } from './format.ts';

const SAVE_PROBLEMS = {
  full: 'storage is full',
  unavailable: 'this browser’s storage is not answering',
  newer: 'your games belong to a newer version of Gaps',
};

export const notices = {
  region: 'Notices',
  dismiss: 'Dismiss',
  retry: 'Retry',
  export: 'Export',
  exportRaw: 'Export raw events',
  update: 'Update',
  keep: 'Keep it',
  install: 'Install',
  backUp: 'Back up',
  unsaved: (problem: keyof typeof SAVE_PROBLEMS, games: number) =>
    `Not saved: ${SAVE_PROBLEMS[problem]}. You can play on, but the latest moves of ${games > 1 ? counted(games, 'game') : 'this game'} are only in this tab.`,
  unread: (problem: keyof typeof SAVE_PROBLEMS) =>
    `Saved games could not be read: ${SAVE_PROBLEMS[problem]}. They are untouched, and you can play this deal meanwhile.`,
  savedAgain: 'Everything is saved again.',
  damaged: (events: number) =>
    `Part of this game’s record is damaged. It opened up to the last good event (${counted(events, 'event')}).`,
  unopenable: {
    newer: 'A game was saved by a newer version of Gaps. It is untouched: update to open it.',
    unreadable: 'A game’s record is too damaged to open. Your other games are safe.',
  } satisfies Record<Unopenable, string>,
  gone: 'This game was deleted in another tab, or storage was cleared. Keep it, or play on, to save it again.',
  outrun: 'Another tab moved first, so your move was not played.',
  copied: 'The saved game went another way, so this one is kept as a copy. Both are in your history.',
  updateReady: 'A new version is ready. Your game is kept.',
  updateWaits: 'The update will start as soon as your moves are saved.',
  coachFailed: 'The coach could not run. You can play on, and ask again later.',
  badLink: (cause: string) => `This link cannot be opened. ${cause}`,
  mayBeCleared: (isInstalled: boolean) =>
    `This browser may clear your games. ${isInstalled ? 'Back them up' : 'Install Gaps, or back up,'} to be safe.`,
};
