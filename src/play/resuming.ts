import * as v from 'valibot';
import { commonLength, foldEvents, type Game, isTouched } from '../game/index.ts';
import { copyId, familyId } from '../library/identity.ts';
import type { Library } from '../library/library.ts';
import type { Opened } from '../library/store.ts';
import { randomId } from './dealing.ts';
import type { Device } from './device.ts';

// Which game a tab comes back to, stored or left unsaved, and how it goes on.

/** How far back to look when nothing says which game was on the table. */
const LATEST_GAMES = 20;

export interface LastGame {
  readonly id: string;
  readonly opened: Opened;
}

/** Play on a damaged game goes on in a copy, so that its log is left as it is. */
export const resumable = ({ status, game }: Opened): Game | undefined =>
  status === 'damaged' ? { ...game, id: `${familyId(game.id)}~${randomId()}` } : game;

/** This tab's own game, or else the one last on any table, or else the latest that the player played. */
export async function findLastGame(library: Library, { tabGame }: Device): Promise<LastGame | undefined> {
  for (const source of [tabGame.read, library.currentId]) {
    const id = await source();
    const opened = typeof id === 'string' ? await library.openStored(id) : undefined;
    if (opened && opened.status !== 'missing') return { id: id as string, opened };
  }
  for (const id of await library.latestIds(LATEST_GAMES)) {
    const opened = await library.openStored(id);
    if (opened.game && opened.game.origin !== 'shared' && isTouched(opened.game)) return { id, opened };
  }
  return undefined;
}

const Events = v.optional(v.array(v.unknown()));
/** The events of a game of version 2 were once called `log`. */
const UnsavedSchema = v.object({ id: v.string(), events: Events, log: Events });

/** The game of an entry in the journal. */
export function unsavedGame(entry: unknown): Game | undefined {
  if (!v.is(UnsavedSchema, entry)) return undefined;
  return foldEvents(entry.id, entry.events ?? entry.log ?? []).game ?? undefined;
}

/** Two pages may have left the same game unsaved. Where they played it two ways, the earlier becomes a copy. */
export function withoutRivals(games: readonly Game[]): Game[] {
  let kept: Game[] = [];
  for (const game of games) {
    const rival = kept.find(({ id }) => id === game.id) ?? game;
    const common = commonLength(rival.events, game.events);
    kept = kept.filter((one) => one !== rival);
    if (common === game.events.length) kept.push(rival);
    else if (common === rival.events.length) kept.push(game);
    else kept.push({ ...rival, id: copyId(rival, common) }, game);
  }
  return kept;
}
