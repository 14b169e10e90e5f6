import { dealtOf, finalNode, type Game, lineTo, type NodeId, positionsTo, type Summary } from '../../../game/index.ts';
import type { Library } from '../../../library/library.ts';
import { type Observable, observable } from '../../../library/observable.ts';
import { lineKey, type ReviewStore, type Score, scoreOf } from '../../../library/reviewStore.ts';
import type { Solver } from '../../../play/solver.ts';
import type { PuzzleLog } from '../../../puzzles/index.ts';
import type { Review } from '../../../rules/index.ts';
import { mistakesFound } from '../../puzzles/model/mistakes.ts';

interface ReviewsState {
  /** By `lineKey`. */
  readonly scores: ReadonlyMap<string, Score>;
  /** The ids of the games that wait for a review in the background. The first is being reviewed. */
  readonly queue: readonly string[];
  /** The background work stopped because the coach could not run. */
  readonly failed: boolean;
}

/** Makes each line's review once, whether a screen or the statistics want it. */
export interface Reviews extends Observable<ReviewsState> {
  review(game: Game, end: NodeId, onProgress: (review: Review) => void, signal: AbortSignal): Promise<Review>;
  /** Reads the stored scores, and drops those of lines that no game ends in any more. */
  load(): Promise<void>;
  enqueue(ids: readonly string[]): void;
  stop(): void;
  forget(games: readonly Summary[]): Promise<void>;
}

interface Job {
  readonly result: Promise<Review>;
  readonly listeners: Set<(review: Review) => void>;
  readonly controller: AbortController;
}

/** The store is only a cache, so its failures cost time and nothing else. */
const ignore = () => undefined;

export function createReviews(
  solver: Pick<Solver, 'review'>,
  store: ReviewStore,
  library: Library,
  onMistakes?: (found: readonly PuzzleLog[]) => void,
): Reviews {
  const state = observable<ReviewsState>({ scores: new Map(), queue: [], failed: false });
  const change = (changes: Partial<ReviewsState>) => state.set({ ...state.get(), ...changes });
  const jobs = new Map<string, Job>();
  let background: AbortController | undefined;

  /** The solver gets the positions, and never the deal number. */
  async function make(key: string, game: Game, end: NodeId, onProgress: (review: Review) => void, signal: AbortSignal) {
    const positions = positionsTo(game, end);
    let review = await store.get(key).catch(ignore);
    if (review?.evaluations.length !== positions.length) {
      review = await solver.review({ positions, steps: lineTo(game, end) }, onProgress, signal);
      await store.put(key, review).catch(ignore);
    } else if (!state.get().scores.has(key)) {
      // A score can be lost or damaged while its review is whole.
      await store.putScore(key, scoreOf(review)).catch(ignore);
    }
    change({ scores: new Map(state.get().scores).set(key, scoreOf(review)) });
    if (game.origin === 'own') onMistakes?.(mistakesFound(review, positions, dealtOf(game).at));
    return review;
  }

  function jobFor(key: string, game: Game, end: NodeId): Job {
    const known = jobs.get(key);
    if (known) return known;
    const [listeners, controller] = [new Set<(review: Review) => void>(), new AbortController()];
    const tell = (review: Review) => {
      for (const listener of listeners) listener(review);
    };
    const job = { listeners, controller, result: make(key, game, end, tell, controller.signal) };
    jobs.set(key, job);
    return job;
  }

  const review: Reviews['review'] = (game, end, onProgress, signal) => {
    signal.throwIfAborted();
    const key = lineKey({ deal: game.deal, fingerprint: game.nodes[end].fingerprint });
    const { listeners, controller, result } = jobFor(key, game, end);
    const listener = (progress: Review) => onProgress(progress);
    function leave() {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      jobs.delete(key);
      controller.abort();
    }
    listeners.add(listener);
    signal.addEventListener('abort', leave);
    return result.finally(leave);
  };

  async function work({ signal }: AbortController) {
    try {
      for (let [id] = state.get().queue; id !== undefined; [id] = state.get().queue) {
        const { game } = await library.open(id);
        if (game) await review(game, finalNode(game), ignore, signal);
        signal.throwIfAborted();
        change({ queue: state.get().queue.slice(1) });
      }
    } catch {
      if (signal.aborted) return;
      change({ queue: [], failed: true });
    }
    background = undefined;
  }

  async function drop(keys: ReadonlySet<string>) {
    change({ scores: new Map([...state.get().scores].filter(([key]) => !keys.has(key))) });
    await store.remove([...keys]).catch(ignore);
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    review,

    async load() {
      const stored = await store.scores().catch(ignore);
      change({ scores: new Map([...(stored ?? []), ...state.get().scores]) });
      const wanted = new Set(library.listing.get().listing?.games.map(lineKey));
      if (wanted.size > 0) void drop(new Set([...state.get().scores.keys()].filter((key) => !wanted.has(key))));
    },

    enqueue(ids) {
      change({ queue: [...new Set([...state.get().queue, ...ids])], failed: false });
      if (background || ids.length === 0) return;
      background = new AbortController();
      void work(background);
    },

    stop() {
      background?.abort();
      background = undefined;
      change({ queue: [] });
    },

    forget: (games) => drop(new Set(games.map(lineKey))),
  };
}
