import { isTouched, type StoredGame } from '../../game/index.ts';
import { fail, type Result } from '../../rules/index.ts';
import { type Imported, MAX_BACKUP_BYTES, makeGameFragment, readImport } from '../../share/index.ts';
import { importing as text } from '../../text/exchange.ts';
import { quoted } from '../../text/format.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { observable } from '../common/observable.ts';
import { go, href } from '../routes.ts';
import type { Notices, Services } from '../services.ts';
import { fold, keepShared, mergeAll } from './keeping.ts';

const KEY = 'import';
const SLICE_MS = 30;
const RECENT_GAMES = 20;

/** The games of the last import that held several, for the import screen to list. */
export const severalGames = observable<readonly StoredGame[]>([]);

let lastOpened: { fragment: string; game: StoredGame } | undefined;

/** A shared game's address holds only its line. This has its branches and times too, until the page is left. */
export const fullGameAt = (fragment: string): StoredGame | undefined =>
  lastOpened?.fragment === fragment ? lastOpened.game : undefined;

export function watchShared(game: StoredGame): void {
  lastOpened = { fragment: makeGameFragment(fold(game)), game };
  go(lastOpened.fragment);
}

/** Lets the page paint and take input. Unlike a timer, a message is not slowed in a background tab. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

async function read(input: string | Blob, onProgress: (share: number) => void): Promise<Result<Imported, string>> {
  if (input instanceof Blob && input.size > MAX_BACKUP_BYTES) return fail(readErrorText({ code: 'too-large' }));
  const content = typeof input === 'string' ? input : await input.arrayBuffer().catch(() => undefined);
  if (content === undefined) return fail(text.unreadableFile);
  const reading = readImport(typeof content === 'string' ? content : new Uint8Array(content));
  for (let pauseAt = performance.now() + SLICE_MS; ; ) {
    const { done, value } = reading.next();
    if (done) return value.ok ? value : fail(readErrorText(value.error));
    if (performance.now() < pauseAt) continue;
    onProgress(value);
    await breathe();
    pauseAt = performance.now() + SLICE_MS;
  }
}

export async function keep(games: readonly StoredGame[], { library, notices }: Services): Promise<void> {
  try {
    notices.show({ key: KEY, lasts: 'moment', text: text.kept(await keepShared(library, games, Date.now())) });
  } catch {
    notices.show({ key: KEY, lasts: 'screen', tone: 'warning', text: text.storeFailed });
  }
}

const progressIn = (notices: Notices, words: string) => (progress: number) =>
  notices.show({ key: KEY, lasts: 'cause', text: words, progress });

type Backup = Extract<Imported, { kind: 'backup' }>;

/** On a new device, the game last played takes the place of the deal that nobody asked for. */
async function takeUpWhereLeft({ table, library }: Services): Promise<void> {
  const standIn = table.current();
  if (!table.isFirstVisit || isTouched(standIn)) return;
  const last = (await library.recent(RECENT_GAMES)).find(({ id, origin }) => id !== standIn.id && origin !== 'shared');
  if (last && (await table.resume(last.id))) await table.remove(standIn.id);
}

async function restore(backups: readonly Backup[], services: Services): Promise<void> {
  const { library, notices, settings } = services;
  try {
    const tally = await mergeAll(
      library,
      backups.flatMap(({ games }) => games),
      progressIn(notices, text.restoring),
    );
    for (const backup of backups) settings.restore(backup.settings);
    if (tally.added > 0) await takeUpWhereLeft(services);
    notices.show({ key: KEY, lasts: 'screen', text: text.restored(tally) });
  } catch {
    notices.show({ key: KEY, lasts: 'screen', tone: 'warning', text: text.storeFailed });
  }
}

/** A backup may be a friend's, and restoring it would make its games count as the player's. */
function askWhoseBackup(backups: readonly Backup[], services: Services): void {
  const games = backups.flatMap((backup) => backup.games);
  const actions = [
    { label: text.restoreAsMine, run: () => restore(backups, services) },
    { label: text.keepAsShared, run: () => keep(games, services) },
  ];
  services.notices.show({ key: KEY, text: text.whoseBackup(games.length), actions });
}

/** Opens links, logs and backups. Everything is read and checked before anything is stored. */
export async function importAll(
  inputs: readonly (string | Blob)[],
  services: Services,
  { isRestoring = false } = {},
): Promise<void> {
  const { notices, table } = services;
  const items: Imported[] = [];
  for (const input of inputs) {
    const item = await read(input, progressIn(notices, text.checking));
    const name = input instanceof File ? quoted(input.name) : undefined;
    if (!item.ok)
      return notices.show({ key: KEY, lasts: 'screen', tone: 'warning', text: text.refused(item.error, name) });
    items.push(item.value);
  }
  notices.dismiss(KEY);

  const backups = items.filter((item) => item.kind === 'backup');
  if (backups.length > 0) await (isRestoring ? restore : askWhoseBackup)(backups, services);

  const games = items.flatMap((item) => (item.kind === 'games' ? item.games : []));
  const deal = items.find((item) => item.kind === 'deal');
  if (games.length === 1) watchShared(games[0]);
  else if (games.length > 1) {
    severalGames.set(games);
    go(href('import'));
  } else if (deal) {
    table.open(deal.deal, deal.rules);
    go(href('table'));
  }
}
