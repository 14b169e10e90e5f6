import type { Game, Library, Settings, StoredGame } from '../../game/index.ts';
import { dailyDeal } from '../../rules/index.ts';
import { BACKUP_CLOSING, backupEntry, backupOpening } from '../../share/writeJson.ts';
import { sharing, backup as text } from '../../text/exchange.ts';
import type { Notices, Services } from '../services.ts';
import { download, hasShareSheet, shareFile } from './sending.ts';

const KEY = 'export';
const GAMES_A_BATCH = 25;

const backupName = () => `gaps-backup-${dailyDeal(new Date())}.json`;
const confirm = (notices: Notices, words: string) => notices.show({ key: KEY, lasts: 'moment', text: words });

export const gameFileName = (game: Game, ending: 'txt' | 'json'): string => `gaps-deal-${game.deal}.${ending}`;

/** As a backup, so that the games come back as the player's own. */
export function downloadUnsaved(games: readonly Game[], settings: Settings, notices: Notices): void {
  const content = [backupOpening(settings, games.length), ...games.map(backupEntry), BACKUP_CLOSING];
  confirm(notices, download(backupName(), content));
}

export async function downloadRawEvents(library: Library, id: string, notices: Notices): Promise<void> {
  try {
    confirm(notices, download('gaps-raw-events.json', [JSON.stringify(await library.rawRecords(id), null, 1)]));
  } catch {
    notices.show({ key: KEY, lasts: 'screen', tone: 'warning', text: text.rawFailed });
  }
}

/** Gathers entries into blobs, which the browser may keep on disk. */
function entryWriter() {
  const parts: Blob[] = [];
  let count = 0;
  const add = (games: readonly StoredGame[]) => parts.push(new Blob(games.map((game) => backupEntry(game, count++))));
  return { parts, add, count: () => count };
}

let isBackingUp = false;

export async function downloadBackup({ library, table, settings, notices }: Services): Promise<void> {
  if (isBackingUp) return;
  isBackingUp = true;
  const unsaved = table.saving.getSnapshot().context.queue;
  const entries = entryWriter();
  const warnings: string[] = [];
  entries.add(unsaved);
  try {
    const ids = (await library.ids()).filter((id) => !unsaved.some((game) => game.id === id));
    let incomplete = 0;
    for (let start = 0; start < ids.length; start += GAMES_A_BATCH) {
      notices.show({ key: KEY, lasts: 'cause', text: text.writing, progress: start / ids.length });
      const opened = await Promise.all(ids.slice(start, start + GAMES_A_BATCH).map(library.open));
      // Only good events go in: one bad one would have the whole backup refused.
      entries.add(opened.flatMap(({ game }) => game ?? []));
      incomplete += opened.filter(({ status }) => status !== 'whole' && status !== 'missing').length;
    }
    if (incomplete > 0) warnings.push(text.incomplete(incomplete));
  } catch {
    if (entries.count() === 0) entries.add([table.current()]);
    warnings.push(text.onlyUnsaved);
  }
  isBackingUp = false;
  const name = backupName();
  const content = [backupOpening(settings.get(), entries.count()), ...entries.parts, BACKUP_CLOSING];
  download(name, content);
  // The share sheet needs a fresh tap, which a long backup has outlived.
  const sendOn = { label: sharing.share, run: async () => confirm(notices, await shareFile(name, content)) };
  notices.show({
    key: KEY,
    lasts: 'screen',
    text: [text.written(entries.count(), name), ...warnings].join(' '),
    tone: warnings.length > 0 ? 'warning' : undefined,
    actions: hasShareSheet() ? [sendOn] : [],
  });
}
