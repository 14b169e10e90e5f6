import type { Summary } from '../game/index.ts';
import { covers } from '../library/covering.ts';
import { familyId, isBareLine, isChallenge } from '../library/identity.ts';
import type { Store, Transaction } from '../library/store.ts';

// A migration. Earlier releases could store one game several times, and the player's own link as a challenge.

/** The copies of one game, a bare line with the games that end as it does, and the games of a challenge. */
function suspectedGroups(summaries: readonly Summary[]): string[][] {
  const lines = new Set(summaries.filter(({ id }) => isBareLine(id)).map(({ fingerprint }) => fingerprint));
  const challenged = new Set(summaries.filter(isChallenge).map(({ setup }) => setup));
  const groups = new Map<string | number, string[]>();
  for (const { id, fingerprint, setup } of summaries) {
    for (const key of [
      familyId(id),
      ...(lines.has(fingerprint) ? [fingerprint] : []),
      ...(challenged.has(setup) ? [setup] : []),
    ]) {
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
