import * as v from 'valibot';
import { lastEvent } from '../game/index.ts';
import type { Library } from '../library/library.ts';
import type { Slot } from './device.ts';

// A game is shown as deleted at once, and the page may end before the database has let go of it. So each deletion is
// noted in web storage until it is done, and the next start finishes those that are left.

/** When each was asked for, by the game's id. */
const DeletionsSchema = v.fallback(v.record(v.string(), v.number()), {});

const notedDeletions = (slot: Slot): Record<string, number> => v.parse(DeletionsSchema, slot.read());

/** Without a time, the note is taken away. */
export function noteDeletion(slot: Slot, id: string, at?: number): void {
  const { [id]: _, ...others } = notedDeletions(slot);
  slot.write(at ? { ...others, [id]: at } : others);
}

export async function finishDeletions(library: Library, slot: Slot): Promise<void> {
  for (const [id, at] of Object.entries(notedDeletions(slot))) {
    try {
      const { game } = await library.openStored(id);
      // Another tab may have played on since.
      if (!game || lastEvent(game).at <= at) await library.remove(id, at);
    } catch {
      // The game is then back for the player to see, and must not vanish at some later start.
    }
    noteDeletion(slot, id);
  }
}
