import { isTouched, type StoredGame } from '../../game/index.ts';
import type { Imported } from '../../share/index.ts';
import { importing as text } from '../../text/exchange.ts';
import type { Notices, Services } from '../services.ts';
import { keepShared, mergeAll } from './keeping.ts';

// Stores what was imported, and tells the player how that went.

/** An import has one notice, which each of its steps replaces. */
export const IMPORT_NOTICE = 'import';
const RECENT_GAMES = 20;

export async function keep(games: readonly StoredGame[], { library, notices }: Services): Promise<void> {
  try {
    notices.show({
      key: IMPORT_NOTICE,
      lasts: 'moment',
      text: text.kept(await keepShared(library, games, Date.now())),
    });
  } catch {
    notices.show({ key: IMPORT_NOTICE, lasts: 'screen', tone: 'warning', text: text.storeFailed });
  }
}

export const progressIn = (notices: Notices, words: string) => (progress: number) =>
  notices.show({ key: IMPORT_NOTICE, lasts: 'cause', text: words, progress });

type Backup = Extract<Imported, { kind: 'backup' }>;

/** On a new device, the game last played takes the place of the deal that nobody asked for. */
async function takeUpWhereLeft({ table, library }: Services): Promise<void> {
  const standIn = table.current();
  if (!table.isFirstVisit || isTouched(standIn)) return;
  const last = (await library.recent(RECENT_GAMES)).find(({ id, origin }) => id !== standIn.id && origin !== 'shared');
  if (last && (await table.resume(last.id))) await table.remove(standIn.id);
}

export async function restore(backups: readonly Backup[], services: Services): Promise<void> {
  const { library, notices, settings } = services;
  try {
    const tally = await mergeAll(
      library,
      backups.flatMap(({ games }) => games),
      progressIn(notices, text.restoring),
    );
    for (const backup of backups) settings.restore(backup.settings);
    if (tally.added > 0) await takeUpWhereLeft(services);
    notices.show({ key: IMPORT_NOTICE, lasts: 'screen', text: text.restored(tally) });
  } catch {
    notices.show({ key: IMPORT_NOTICE, lasts: 'screen', tone: 'warning', text: text.storeFailed });
  }
}

/** A backup may be a friend's, and restoring it would make its games count as the player's. */
export function askWhoseBackup(backups: readonly Backup[], services: Services): void {
  const games = backups.flatMap((backup) => backup.games);
  const actions = [
    { label: text.restoreAsMine, run: () => restore(backups, services) },
    { label: text.keepAsShared, run: () => keep(games, services) },
  ];
  services.notices.show({ key: IMPORT_NOTICE, text: text.whoseBackup(games.length), actions });
}
