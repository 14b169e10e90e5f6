import { bestResult, dealtOf, type Game, lineTo, type NodeId, positionsTo, type Summary } from '../../../game/index.ts';
import type { Library } from '../../../library/library.ts';
import { observable } from '../../../library/observable.ts';
import { lineKey, type ReviewStore, type Score, scoreOf } from '../../../library/reviewStore.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import type { Asking } from '../../../play/searchQueue.ts';
import type { Position, Review } from '../../../rules/index.ts';

interface ReviewsState {
  /** By `lineKey`. */
  readonly scores: ReadonlyMap<string, Score>;
  /** The stored scores have been asked for at least once, and are among those. */
  readonly hasScores: boolean;
  /** The ids of the games that wait for a review in the background. The first is being reviewed. */
  readonly queue: readonly string[];
  /** The background work stopped because the coach could not run. */
  readonly failed: boolean;
}

export type Reviews = ReturnType<typeof createReviews>;

/** The store is only a cache, so its failures cost time and nothing else. */
const ignore = () => undefined;

/** Makes each line's review once, whether a screen or the statistics want it. */
export function createReviews(
  evaluator: Pick<Evaluator, 'review'>,
  store: ReviewStore,
  library: Library,
  onOwnReview?: (review: Review, positions: readonly Position[], dealtAt: number) => void,
) {
  const state = observable<ReviewsState>({ scores: new Map(), hasScores: false, queue: [], failed: false });
  const change = (changes: Partial<ReviewsState>) => state.set({ ...state.get(), ...changes });
  /** The evaluator shares these searches. One could end unheard while the store was being asked for it. */
  const underWay = new Set<string>();
  let background: AbortController | undefined;

  /** The solver gets the positions, and never the deal number. */
  async function reviewTo(game: Game, end: NodeId, asking: Asking) {
    const key = lineKey({ deal: game.deal, fingerprint: game.nodes[end].fingerprint });
    const positions = positionsTo(game, end);
    let review = underWay.has(key) ? undefined : await store.get(key).catch(ignore);
    if (review?.evaluations.length !== positions.length) {
      underWay.add(key);
      review = await evaluator.review(positions, lineTo(game, end), asking).finally(() => underWay.delete(key));
      await store.put(key, review).catch(ignore);
    } else if (!state.get().scores.has(key)) {
      // A score can be lost or damaged while its review is whole.
      await store.putScore(key, scoreOf(review)).catch(ignore);
    }
    change({ scores: new Map(state.get().scores).set(key, scoreOf(review)) });
    if (game.origin === 'own') onOwnReview?.(review, positions, dealtOf(game).at);
    return review;
  }

  async function work({ signal }: AbortController) {
    try {
      for (let [id] = state.get().queue; id !== undefined; [id] = state.get().queue) {
        const { game } = await library.open(id);
        if (game) await reviewTo(game, bestResult(game).node, { priority: 'background', signal });
        signal.throwIfAborted();
        change({ queue: state.get().queue.slice(1) });
      }
    } catch {
      if (signal.aborted) return;
      change({ queue: [], failed: true });
    }
    background = undefined;
  }

  function startWork() {
    if (background || state.get().queue.length === 0) return;
    background = new AbortController();
    void work(background);
  }

  async function drop(keys: ReadonlySet<string>) {
    change({ scores: new Map([...state.get().scores].filter(([key]) => !keys.has(key))) });
    await store.remove([...keys]).catch(ignore);
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    review: (game: Game, end: NodeId, onProgress: (review: Review) => void, signal: AbortSignal) =>
      reviewTo(game, end, { priority: 'awaited', signal, onProgress }),

    /** Reads the stored scores, and drops those of lines that no game ends in any more. */
    async load() {
      const stored = await store.scores().catch(ignore);
      const scores = new Map([...(stored ?? []), ...state.get().scores]);
      change({ scores, hasScores: true });
      const wanted = new Set(library.listing.get().listing?.games.map(lineKey));
      const unwanted = new Set([...scores.keys()].filter((key) => !wanted.has(key)));
      if (wanted.size > 0 && unwanted.size > 0) void drop(unwanted);
    },

    enqueue(ids: readonly string[]) {
      change({ queue: [...new Set([...state.get().queue, ...ids])], failed: false });
      startWork();
    },

    /** Takes these games out of the queue, or else all. */
    stop(ids?: readonly string[]) {
      const { queue } = state.get();
      const leaving = new Set(ids ?? queue);
      const rest = queue.filter((id) => !leaving.has(id));
      change({ queue: rest });
      if (queue[0] === rest[0]) return;
      background?.abort();
      background = undefined;
      startWork();
    },

    forget: (games: readonly Summary[]) => drop(new Set(games.map(lineKey))),
  };
}
