import { plural, t } from '@lingui/core/macro';
import { foldChecked, type StoredGame } from '../../game/index.ts';
import { gameInProgress, isPlayed } from '../../library/counting.ts';
import type { Library } from '../../library/library.ts';
import { observable } from '../../library/observable.ts';
import { listingOrNone } from '../../play/knownListing.ts';
import type { Setup } from '../../rules/index.ts';
import { findPage, type GameSource, makeGameFragment, makePuzzleCode } from '../../share/index.ts';
import { quoted } from '../../text/quoting.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { attempt } from '../../ui/library/useGameActions.ts';
import { go, goCarrying, href, redirect } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { mendableIn } from '../analysis/model/draft.ts';
import { analyse, editPosition } from '../analysis/opening.ts';
import type { Stores } from './model/backup.ts';
import { type Backups, type Refused, readInputs } from './model/reading.ts';
import { keepGames, restoreBackups } from './model/restoring.ts';
import type { Transfers } from './model/transfers.ts';
import { IMPORT_NOTICE, whileReading, whileStoring } from './progress.ts';
import { keptText, receivedText, restoredText } from './tallyText.ts';

// Leads the player from what they opened to where it belongs.

export interface Importers extends Stores {
  readonly transfers: Transfers;
}

/** The games of the last import that held several, for the import screen to list until they are kept. */
export const foundGames = observable<readonly StoredGame[]>([]);

/** The address holds only the game's line. Its branches and times travel beside it. */
export function watchShared(game: StoredGame): void {
  goCarrying(`#${makeGameFragment(foldChecked(game))}`, JSON.stringify(game));
}

function refusedText({ input, cause }: Refused): string {
  const reason = cause.code === 'unreadable-file' ? t`The file could not be read.` : readErrorText(cause);
  const file = input instanceof File ? quoted(input.name) : undefined;
  return `${file ? t`${file}: ${reason}` : reason} ${t`Nothing was changed.`}`;
}

/** A board with a double or missing card opens in the editor, which points that out, unless more came with it. */
function refuse(refused: Refused, inputs: number): void {
  const { cause } = refused;
  const position = inputs === 1 && cause.code !== 'unreadable-file' && !cause.board && mendableIn(cause);
  if (position) {
    notices.dismiss(IMPORT_NOTICE);
    editPosition(position);
  } else notices.show({ key: IMPORT_NOTICE, lasts: 'screen', tone: 'warning', text: refusedText(refused) });
}

function openBoards([first, ...others]: readonly Setup[]): void {
  analyse(first);
  const text = plural(others.length + 1, { other: 'This is the first of # boards.' });
  if (others.length > 0) notices.show({ key: IMPORT_NOTICE, lasts: 'moment', text });
}

export async function keep(library: Library, games: GameSource, { isBackup = false } = {}): Promise<void> {
  const tally = await whileStoring((report) => keepGames(library, { games, now: Date.now(), isBackup }, report));
  if (!tally) return;
  if (foundGames.get() === games) foundGames.set([]);
  notices.show({ key: IMPORT_NOTICE, lasts: games.length > 1 ? 'screen' : 'moment', text: keptText(tally) });
}

async function receive(backups: Backups, { transfers, library, table }: Importers): Promise<void> {
  const received = await whileStoring((report) => transfers.receive(backups, report));
  if (!received) return;
  const begun = gameInProgress((await listingOrNone(library))?.games ?? []);
  const goOn = async () => begun && (await table.resume(begun.id)) && go(href('table'));
  const { deleted } = received;
  async function putBack() {
    for (const id of deleted) await table.putBack(id);
    notices.dismiss(IMPORT_NOTICE);
  }
  function actions() {
    if (deleted.length > 0) return [{ label: t`Undo delete`, run: () => attempt(putBack()) }];
    const isElsewhere = begun && begun.id !== table.current().id;
    return isElsewhere ? [{ label: t`Go on with your game`, run: () => attempt(goOn()) }] : [];
  }
  notices.show(() => ({
    key: IMPORT_NOTICE,
    lasts: 'screen',
    tone: received.lacksEarlier ? 'warning' : undefined,
    text: receivedText(received),
    actions: actions(),
  }));
}

async function restore(backups: Backups, stores: Importers): Promise<void> {
  if (backups.transfers.length > 0) return receive(backups, stores);
  const tally = await whileStoring((report) => restoreBackups(stores, backups, report));
  // The backup's settings may bring another language.
  if (tally) notices.show(() => ({ key: IMPORT_NOTICE, lasts: 'screen', text: restoredText(tally, backups) }));
}

/** A backup may be a friend's, and restoring it would make its games count as the player's. */
function askWhoseBackup(backups: Backups, stores: Importers): void {
  const [games, isTransfer] = [backups.games.length - backups.notes, backups.transfers.length > 0];
  notices.show(() => ({
    key: IMPORT_NOTICE,
    text: isTransfer
      ? t`This is progress from another device. Is it yours?`
      : t`This is a backup of ${plural(games, { one: '# game', other: '# games' })}. Is it yours?`,
    actions: [
      { label: isTransfer ? t`Add it to mine` : t`Restore as mine`, run: () => restore(backups, stores) },
      { label: t`Keep as a friend’s`, run: () => keep(stores.library, backups.games, { isBackup: true }) },
    ],
  }));
}

/** A transfer needs no question if it comes from a known device, or if no play here could be mixed up with it. */
async function isOwnTransfer({ transfers: sent }: Backups, { transfers, library }: Importers): Promise<boolean> {
  if (sent.length === 0) return false;
  return sent.every(transfers.isFromKnownDevice) || !(await listingOrNone(library))?.games.some(isPlayed);
}

/** Opens links, logs and backups. `isRestoring` says that the player has called any backup among them their own. */
export async function importAll(
  inputs: readonly (string | Blob)[],
  stores: Importers,
  { isRestoring = false } = {},
): Promise<void> {
  if (inputs.length === 0) return;
  const read = await whileReading(stores.library, isRestoring, (onProgress) => readInputs(inputs, onProgress));
  const page =
    !read.ok && read.error.cause.code === 'unrecognised' && typeof inputs[0] === 'string' && findPage(inputs[0]);
  if (page) return go(page);

  if (!read.ok) return refuse(read.error, inputs.length);

  const { backups, games, deal, puzzle, invitation, boards } = read.value;
  notices.dismiss(IMPORT_NOTICE);
  foundGames.set(games.length > 1 ? games : []);
  if (backups)
    await (isRestoring || (await isOwnTransfer(backups, stores)) ? restore : askWhoseBackup)(backups, stores);
  if (games.length === 1) watchShared(games[0]);
  else if (games.length > 1) go(href('import'));
  else if (invitation) go(`#${invitation.fragment}`);
  else if (deal) {
    stores.table.open(deal);
    go(href('table'));
  } else if (puzzle) go(href('puzzles', makePuzzleCode(puzzle)));
  else if (boards.length > 0) openBoards(boards);
}

/** Opens what was copied. Where the browser will not hand that over, it leads to the field that it can be pasted in. */
export async function importCopied(stores: Importers, options?: { isRestoring: boolean }): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    redirect(href('import'));
    return notices.show({
      key: IMPORT_NOTICE,
      lasts: 'screen',
      text: t`Paste it in the field on this page, and tap Open.`,
    });
  }
  await importAll([text], stores, options);
}
