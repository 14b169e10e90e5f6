import { plural, t } from '@lingui/core/macro';
import { foldChecked, type StoredGame } from '../../game/index.ts';
import { isPlayed } from '../../library/counting.ts';
import type { Library } from '../../library/library.ts';
import type { Tally } from '../../library/merge.ts';
import { observable } from '../../library/observable.ts';
import { settings } from '../../platform/settings.ts';
import { takeUpGameInProgress } from '../../play/choosing.ts';
import type { Setup } from '../../rules/index.ts';
import { findSetupCode, type GameSource, makeGameFragment, makePuzzleCode } from '../../share/index.ts';
import { sentences } from '../../text/format.ts';
import { quoted } from '../../text/quoting.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { go, goCarrying, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { mendableIn } from '../analysis/model/draft.ts';
import { analyse, editPosition } from '../analysis/opening.ts';
import type { Stores } from './exporting.ts';
import { type ImportProgress, importGuard } from './importGuard.ts';
import { cutShortText } from './interrupted.ts';
import { restoredSettings } from './model/backup.ts';
import { type Backups, keepGames, type Refused, readInputs } from './model/importing.ts';

// Leads the player through an import. It has one notice, which each of its steps replaces.

const KEY = 'import';

/** The games of the last import that held several, for the import screen to list until they are kept. */
export const foundGames = observable<readonly StoredGame[]>([]);

/** The address holds only the game's line. Its branches and times travel beside it. */
export function watchShared(game: StoredGame): void {
  goCarrying(`#${makeGameFragment(foldChecked(game))}`, JSON.stringify(game));
}

function refusedText({ input, cause }: Refused): string {
  const reason = cause.code === 'unreadable-file' ? t`The file could not be read.` : readErrorText(cause);
  const file = input instanceof File ? quoted(input.name) : undefined;
  return `${file ? t`${file}: ${reason}` : reason} ${t`Nothing was imported.`}`;
}

/** A board with a double or missing card opens in the editor, which points that out, unless more came with it. */
function refuse(refused: Refused, inputs: number): void {
  const { cause } = refused;
  const position = inputs === 1 && cause.code !== 'unreadable-file' && !cause.board && mendableIn(cause);
  if (position) {
    notices.dismiss(KEY);
    editPosition(position);
  } else notices.show({ key: KEY, lasts: 'screen', tone: 'warning', text: refusedText(refused) });
}

function openBoards([first, ...others]: readonly Setup[]): void {
  analyse(first);
  const text = plural(others.length + 1, { other: 'This is the first of # boards.' });
  if (others.length > 0) notices.show({ key: KEY, lasts: 'moment', text });
}

function tallyText({ added, extended, unchanged }: Tally): string {
  return t`${plural(added, { one: '# game added', other: '# games added' })}${plural(extended, { 0: '', other: ', # brought up to date' })}${plural(unchanged, { 0: '', other: ', # already here' })}`;
}

function restoredText(counts: Tally): string {
  const [tally, { unlisted }] = [tallyText(counts), counts];
  const rest = plural(unlisted, {
    one: '# deal without a move is not listed.',
    other: '# deals without a move are not listed.',
  });
  return [t`Backup restored: ${tally}.`, ...(unlisted > 0 ? [rest] : [])].join(' ');
}

function keptText(counts: Tally): string {
  const tally = tallyText(counts);
  return counts.added + counts.extended === 0
    ? t`Already in your history, so nothing was added.`
    : t`Kept in your history: ${tally}.`;
}

/** Stores games under a progress bar, and says how far it came if it fails. */
async function store(
  kind: ImportProgress['kind'],
  total: number,

  work: (onProgress: (stored: number) => void) => Promise<void>,
): Promise<void> {
  return importGuard.during(async (report) => {
    let progress: ImportProgress = { kind, stored: 0, total };
    function onProgress(stored: number) {
      progress = { kind, stored, total };
      // One game is stored whole or not at all, and too quickly for a bar.
      if (kind === 'keep' && total === 1) return;
      report(progress);
      const text = kind === 'restore' ? t`Restoring… Keep this page open.` : t`Keeping the games… Keep this page open.`;
      notices.show({ key: KEY, lasts: 'cause', text, progress: stored / Math.max(1, total) });
    }
    try {
      onProgress(0);
      await work(onProgress);
    } catch {
      const text = () =>
        sentences(
          t`Storage is full or not answering, so not everything was stored.`,
          progress.stored > 0 ? cutShortText(progress) : t`It is safe to try again.`,
        );
      notices.show(() => ({ key: KEY, tone: 'warning', text: text() }));
    }
  });
}

export function keep(library: Library, games: GameSource, { isBackup = false } = {}): Promise<void> {
  return store('keep', games.length, async (onProgress) => {
    const tally = await keepGames(library, games, { now: Date.now(), isBackup, onProgress });
    if (foundGames.get() === games) foundGames.set([]);
    notices.show({ key: KEY, lasts: games.length > 1 ? 'screen' : 'moment', text: keptText(tally) });
  });
}

function restore(backups: Backups, stores: Stores): Promise<void> {
  const { library, puzzleLogs } = stores;
  return store('restore', backups.games.length, async (onProgress) => {
    const hasPlayed = (await library.listing.refresh()).some(isPlayed);
    const tally = await library.merge(backups.games, onProgress);
    await puzzleLogs.restore(backups.puzzles);
    for (const backedUp of backups.settings) settings.replace(restoredSettings(settings.get(), backedUp, hasPlayed));
    await takeUpGameInProgress(stores);
    // The backup's settings may bring another language.
    const text = () =>
      sentences(restoredText(tally), backups.puzzles.length > 0 && t`Your puzzle progress is merged in too.`);
    notices.show(() => ({ key: KEY, lasts: 'screen', text: text() }));
  });
}

/** A backup may be a friend's, and restoring it would make its games count as the player's. */
function askWhoseBackup(backups: Backups, stores: Stores): void {
  const games = backups.games.length;
  notices.show(() => ({
    key: KEY,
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

  const read = await importGuard.during((report) => {
    if (isRestoring) report({ kind: 'restore', stored: 0, total: 0 });
    return readInputs(inputs, (progress) =>
      notices.show({ key: KEY, lasts: 'cause', text: t`Checking every move…`, progress }),
    );
  });
  const setup = !read.ok && typeof inputs[0] === 'string' && findSetupCode(inputs[0]);
  if (setup) return go(href('setup', setup));
  if (!read.ok) return refuse(read.error, inputs.length);

  const { backups, games, deal, puzzle, invitation, boards } = read.value;
  notices.dismiss(KEY);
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
