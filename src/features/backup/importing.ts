import { plural, t } from '@lingui/core/macro';
import { foldChecked, type StoredGame } from '../../game/index.ts';
import type { Library } from '../../library/library.ts';
import type { Tally } from '../../library/merge.ts';
import { observable } from '../../library/observable.ts';
import type { Setup } from '../../rules/index.ts';
import { findPage, type GameSource, makeGameFragment, makePuzzleCode } from '../../share/index.ts';
import { sentences } from '../../text/format.ts';
import { quoted } from '../../text/quoting.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { go, goCarrying, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { mendableIn } from '../analysis/model/draft.ts';
import { analyse, editPosition } from '../analysis/opening.ts';
import type { Stores } from './model/backup.ts';
import { type Backups, type Refused, readInputs } from './model/reading.ts';
import { keepGames, restoreBackups } from './model/restoring.ts';
import { IMPORT_NOTICE, whileReading, whileStoring } from './progress.ts';

// Leads the player from what they opened to where it belongs.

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

function tallyText({ added, extended, unchanged }: Tally): string {
  return t`${plural(added, { one: '# game added', other: '# games added' })}${plural(extended, { 0: '', other: ', # brought up to date' })}${plural(unchanged, { 0: '', other: ', # already here' })}`;
}

function restoredText(counts: Tally, { puzzles }: Backups): string {
  const [tally, { unlisted }] = [tallyText(counts), counts];
  const rest = plural(unlisted, {
    one: '# deal without a move is not listed.',
    other: '# deals without a move are not listed.',
  });
  return sentences(
    t`Backup restored: ${tally}.`,
    unlisted > 0 && rest,
    puzzles.length > 0 && t`Your puzzle progress is restored too.`,
  );
}

function keptText(counts: Tally): string {
  const tally = tallyText(counts);
  return counts.added + counts.extended === 0
    ? t`Already among your games, so nothing was added.`
    : t`Kept with your games: ${tally}.`;
}

export async function keep(library: Library, games: GameSource, { isBackup = false } = {}): Promise<void> {
  const tally = await whileStoring((report) => keepGames(library, { games, now: Date.now(), isBackup }, report));
  if (!tally) return;
  if (foundGames.get() === games) foundGames.set([]);
  notices.show({ key: IMPORT_NOTICE, lasts: games.length > 1 ? 'screen' : 'moment', text: keptText(tally) });
}

async function restore(backups: Backups, stores: Stores): Promise<void> {
  const tally = await whileStoring((report) => restoreBackups(stores, backups, report));
  // The backup's settings may bring another language.
  if (tally) notices.show(() => ({ key: IMPORT_NOTICE, lasts: 'screen', text: restoredText(tally, backups) }));
}

/** A backup may be a friend's, and restoring it would make its games count as the player's. */
function askWhoseBackup(backups: Backups, stores: Stores): void {
  const games = backups.games.length - backups.notes;
  notices.show(() => ({
    key: IMPORT_NOTICE,
    text: t`This is a backup of ${plural(games, { one: '# game', other: '# games' })}. Is it yours?`,
    actions: [
      { label: t`Restore as mine`, run: () => restore(backups, stores) },
      { label: t`Keep as a friend’s`, run: () => keep(stores.library, backups.games, { isBackup: true }) },
    ],
  }));
}

/** Opens links, logs and backups. `isRestoring` says that the player has called any backup among them their own. */
export async function importAll(
  inputs: readonly (string | Blob)[],
  stores: Stores,
  { isRestoring = false } = {},
): Promise<void> {
  if (inputs.length === 0) return;
  const read = await whileReading(isRestoring, (onProgress) => readInputs(inputs, onProgress));
  const page =
    !read.ok && read.error.cause.code === 'unrecognised' && typeof inputs[0] === 'string' && findPage(inputs[0]);
  if (page) return go(page);
  if (!read.ok) return refuse(read.error, inputs.length);

  const { backups, games, deal, puzzle, invitation, boards } = read.value;
  notices.dismiss(IMPORT_NOTICE);
  foundGames.set(games.length > 1 ? games : []);
  if (backups) await (isRestoring ? restore : askWhoseBackup)(backups, stores);
  if (games.length === 1) watchShared(games[0]);
  else if (games.length > 1) go(href('import'));
  else if (invitation) go(`#${invitation.fragment}`);
  else if (deal) {
    stores.table.open(deal);
    go(href('table'));
  } else if (puzzle) go(href('puzzles', makePuzzleCode(puzzle)));
  else if (boards.length > 0) openBoards(boards);
}
