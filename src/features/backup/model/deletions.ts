import { BACK, dealtOf, GONE, type StoredGame, type Summary } from '../../../game/index.ts';
import { digestOf, gameKey } from '../../../library/deletionNotes.ts';
import { familyId } from '../../../library/identity.ts';
import type { Library } from '../../../library/library.ts';
import type { Owners } from '../../../play/choosing.ts';

// What the notes of deletions do when progress travels. `library/deletionNotes.ts` says what they hold.

/** Two devices may take the same deletion back, and one of the notes then has the ending of a copy. */
const undoingId = (id: string) => BACK + familyId(id).slice(GONE.length);
export const keyInNote = (id: string): string => id.split('-')[1];

/** The deletions that stand, by the key of their game. */
type Deletions = ReadonlyMap<string, readonly StoredGame[]>;

async function deletionsIn(library: Library, stored: readonly Summary[], incoming: readonly StoredGame[] = []) {
  const known = new Set([...stored, ...incoming].map(({ id }) => familyId(id)));
  const stands = ({ id }: { id: string }) => id.startsWith(GONE) && !known.has(undoingId(id));
  const opened = await Promise.all(stored.filter(stands).map(({ id }) => library.openStored(id)));
  const deletions = new Map<string, StoredGame[]>();
  for (const note of [...opened.flatMap(({ game }) => game ?? []), ...incoming.filter(stands)])
    deletions.set(keyInNote(note.id), [...(deletions.get(keyInNote(note.id)) ?? []), note]);
  return deletions;
}

const notesAgainst = (deletions: Deletions, game: StoredGame): StoredGame[] =>
  (deletions.get(gameKey(game.id)) ?? []).filter((note) => dealtOf(note).digest?.startsWith(digestOf(game)));

/** The games here that a deletion stands for. */
async function deletedAmong(library: Library, stored: readonly Summary[], deletions: Deletions) {
  const suspects = stored.filter(({ id }) => deletions.has(gameKey(id)));
  const opened = await Promise.all(suspects.map(({ id }) => library.open(id)));
  return opened.flatMap(({ status, game }) =>
    status === 'whole' && notesAgainst(deletions, game).length > 0 ? game : [],
  );
}

/** A deleted game that is here again was put back, restored or kept anew. Other devices must hear of that. */
export async function takeBackDeletions(library: Library): Promise<readonly Summary[]> {
  const stored = await library.listing.refresh();
  const deletions = await deletionsIn(library, stored);
  const notes = (await deletedAmong(library, stored, deletions)).flatMap((game) => notesAgainst(deletions, game));
  if (notes.length === 0) return stored;
  await library.merge(
    notes.map((note) => ({ id: undoingId(note.id), events: [{ ...dealtOf(note), digest: undefined }] })),
  );
  return library.listing.refresh();
}

/**
 * Deletes the games that these notes stand for. That comes before the notes are stored, or a crash in between would make
 * the games look put back. It gives their ids, and a test for the games that must not come in.
 */
export async function followDeletions({ library, table }: Owners, incoming: readonly StoredGame[]) {
  const stored = await takeBackDeletions(library);
  const deletions = await deletionsIn(library, stored, incoming);
  const games = await deletedAmong(library, stored, deletions);
  for (const { id } of games) await table.remove(id, { elsewhere: true });
  return {
    deleted: games.map(({ id }) => id),
    isDeleted: (game: StoredGame) => notesAgainst(deletions, game).length > 0,
  };
}
