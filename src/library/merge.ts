import {
  dealtOf,
  foldChecked,
  type Game,
  isNote,
  type StoredGame,
  type Summary,
  sameEvent,
  summarize,
} from '../game/index.ts';
import { isListed } from './counting.ts';
import { covers } from './covering.ts';
import { copyId, familyId, isBareLine, isChallengeId } from './identity.ts';
import type { ImportProgress, Store, Transaction } from './store.ts';

// A library holds the logs that no other log covers. Merging keeps it so, and therefore gives the same games whatever
// the order, and however often it is repeated. A damaged log is never changed.

export type Games = Iterable<StoredGame> | AsyncIterable<StoredGame>;

type MergeOutcome = 'added' | 'extended' | 'unchanged';

/** Small enough that the page stays alive, and that a save never waits long behind a restore. */
const EVENTS_A_BATCH = 4000;

/** How a merge went. `unlisted` counts the deals without a move, which are stored but not shown. */
export type Tally = Record<MergeOutcome | 'unlisted', number>;

/** Finds the stored games that may be the same as another, without reading any. */
class Relatives {
  private readonly idsByDeal = new Map<number, Set<string>>();

  constructor(summaries: Iterable<Summary>) {
    for (const summary of summaries) this.add(summary);
  }

  add({ id, deal }: Pick<Game, 'id' | 'deal'>): void {
    this.idsByDeal.set(deal, (this.idsByDeal.get(deal) ?? new Set<string>()).add(id));
  }

  of({ id, deal }: Game): string[] {
    const family = familyId(id);
    const mayBeSame = (other: string) =>
      isBareLine(id) !== isBareLine(other) || familyId(other) === family || [id, other].some(isChallengeId);
    return [id, ...[...(this.idsByDeal.get(deal) ?? [])].filter((other) => other !== id && mayBeSame(other))];
  }
}

const openAll = (transaction: Transaction, ids: readonly string[]) => Promise.all(ids.map(transaction.open));

async function freeId(transaction: Transaction, game: Game): Promise<string> {
  if ((await transaction.open(game.id)).status === 'missing') return game.id;
  return freeId(transaction, { ...game, id: copyId(game, game.events.length - 1) });
}

async function mergeGame(transaction: Transaction, game: Game, relatives: Relatives): Promise<MergeOutcome> {
  const stored = await openAll(transaction, relatives.of(game));
  if (stored.some((opened) => opened.game && covers(opened.game, game))) return 'unchanged';

  const covered = stored.flatMap((opened) =>
    opened.status === 'whole' && covers(game, opened.game) ? opened.game : [],
  );
  const start = covered.find((one) => familyId(one.id) === familyId(game.id) && sameEvent(dealtOf(one), dealtOf(game)));
  for (const { id } of covered) if (id !== start?.id) await transaction.remove(id);
  const id = start?.id ?? (stored[0].status === 'missing' ? game.id : await freeId(transaction, game));
  await transaction.append({ ...game, id }, start?.events.length ?? 0);
  relatives.add({ id, deal: game.deal });

  if (covered.length === 0) return 'added';
  const isSame = (one: Game) => one.origin === game.origin && one.events.length === game.events.length;
  return covered.some(isSame) ? 'unchanged' : 'extended';
}

/** Follows a merge that could be cut off. `count` is of the games that have been dealt with, without the notes. */
export interface Watch {
  progressAt(count: number): ImportProgress;
  report(progress: ImportProgress): void;
}

/** Stores checked games a batch at a time. `stored` is what the library has now. */
export async function mergeAll(store: Store, stored: readonly Summary[], games: Games, watch?: Watch): Promise<Tally> {
  const relatives = new Relatives(stored);
  const tally: Tally = { added: 0, extended: 0, unchanged: 0, unlisted: 0 };
  let [batch, events, count]: [Game[], number, number] = [[], 0, 0];

  async function storeBatch(isLast = false) {
    count += batch.filter(({ id }) => !isNote(id)).length;
    const outcomes = await store.update(async (transaction) => {
      const merged: MergeOutcome[] = [];
      for (const game of batch) merged.push(await mergeGame(transaction, game, relatives));
      if (watch) await transaction.noteImport(isLast ? null : watch.progressAt(count));
      return merged;
    });
    for (const [index, game] of batch.entries()) {
      if (!isNote(game.id)) tally[isListed(summarize(game)) ? outcomes[index] : 'unlisted']++;
    }
    [batch, events] = [[], 0];
    watch?.report(watch.progressAt(count));
  }

  for await (const game of games) {
    batch.push(foldChecked(game));
    events += game.events.length;
    if (events >= EVENTS_A_BATCH) await storeBatch();
  }
  await storeBatch(true);
  return tally;
}

export async function findSuccessor(
  store: Store,
  stored: readonly Summary[],
  id: string,
  game?: Game,
): Promise<Game | undefined> {
  for (const relative of stored.filter((one) => familyId(one.id) === familyId(id))) {
    const opened = await store.open(relative.id);
    if (opened.status === 'whole' && (!game || covers(opened.game, game))) return opened.game;
  }
  return undefined;
}
