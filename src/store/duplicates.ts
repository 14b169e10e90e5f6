import type { Summary } from '../game/index.ts';
import { covers } from '../library/covering.ts';
import { familyId, isBareLine } from '../library/identity.ts';
import type { Store, Transaction } from '../library/store.ts';

// A migration. The releases that wrote summaries of version 1 could store one game several times.

/** The copies of one game, and a bare line with the games that end as it does. */
function suspectedGroups(summaries: readonly Summary[]): string[][] {
  const lines = new Set(summaries.filter(({ id }) => isBareLine(id)).map(({ fingerprint }) => fingerprint));
  const groups = new Map<string | number, string[]>();
  for (const { id, fingerprint } of summaries) {
    for (const key of [familyId(id), ...(lines.has(fingerprint) ? [fingerprint] : [])]) {
      groups.get(key)?.push(id) ?? groups.set(key, [id]);
    }
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Of two equal logs, the one with the shorter id stays. */
async function removeCovered(transaction: Transaction, ids: string[]): Promise<void> {
  const stored = await Promise.all(ids.sort((a, b) => b.length - a.length).map(transaction.open));
  const kept = new Set(stored.flatMap(({ status, game }) => (status === 'whole' ? game : [])));
  for (const game of kept) {
    if (![...kept].some((other) => other !== game && covers(other, game))) continue;
    kept.delete(game);
    await transaction.remove(game.id);
  }
}

export async function removeDuplicates(update: Store['update'], summaries: readonly Summary[]): Promise<void> {
  for (const ids of suspectedGroups(summaries)) await update((transaction) => removeCovered(transaction, ids));
}
