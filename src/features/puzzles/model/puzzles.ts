import type { Library } from '../../../library/library.ts';
import type { Listing } from '../../../library/listing.ts';
import { freshStartOf } from '../../../library/marks.ts';
import { randomId } from '../../../play/dealing.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import { listingOrNone } from '../../../play/knownListing.ts';
import type { PuzzleLogs } from '../../../play/puzzleLogs.ts';
import {
  type Posed,
  PUZZLE_LOG_VERSION,
  type Puzzle,
  type PuzzleFact,
  type PuzzleLog,
  puzzleKey,
  puzzleOf,
  withFact,
} from '../../../puzzles/index.ts';
import type { PuzzleLevel } from '../../../rules/index.ts';
import { type Attempt, foldAttempt } from './attempt.ts';
import { canTakeUp, droppedMistakes, dueOf, mistakeId, mistakeQueue, type QueuedMistake } from './mistakes.ts';
import { createPuzzleStock } from './puzzleStock.ts';
import { levelFor, type RatedTry, ratedTries, ratingOf } from './rating.ts';

/** Where the next puzzle is to come from. */
export type Request =
  | { readonly source: 'rated' | 'mistake' }
  | { readonly source: 'level'; readonly level: PuzzleLevel }
  | { readonly source: 'lesson' | 'link'; readonly puzzle: Puzzle };

/** All that follows from the logs. */
export interface Progress {
  readonly attempts: readonly Attempt[];
  readonly tries: readonly RatedTry[];
  readonly mistakes: readonly QueuedMistake[];
  readonly dropped: readonly Puzzle[];
  readonly hasStorageProblem: boolean;
}

export type Puzzles = ReturnType<typeof createPuzzles>;

/** Every move changes one log, and only that one is folded again. */
const folded = new WeakMap<PuzzleLog, Attempt | undefined>();

function attemptOf(log: PuzzleLog): Attempt | undefined {
  if (!folded.has(log)) folded.set(log, foldAttempt(log));
  return folded.get(log);
}

const freshStartIn = (listing?: Listing) => listing && freshStartOf(listing.notes, 'rating');

function progressOf({ logs, isLoaded, couldNotSave }: ReturnType<PuzzleLogs['get']>, listing?: Listing): Progress {
  const all = [...logs.values()];
  const attempts = all.flatMap((log) => attemptOf(log) ?? []);
  const dealTimes = listing && new Set(listing.games.map(({ dealtAt }) => dealtAt));
  const hasStorageProblem = !isLoaded || couldNotSave;
  return {
    attempts,
    tries: ratedTries(attempts, freshStartIn(listing)),
    mistakes: mistakeQueue(all, attempts, dealTimes),
    dropped: droppedMistakes(all, dealTimes),
    hasStorageProblem,
  };
}

/** A link to a puzzle that is open already leads to that attempt, or it would be a way to try it for free. */
function answers(attempt: Attempt, request: Request): boolean {
  if ('puzzle' in request) return puzzleKey(attempt.puzzle) === puzzleKey(request.puzzle);
  return attempt.source === request.source && (request.source !== 'level' || attempt.level === request.level);
}

export function createPuzzles(
  evaluator: Pick<Evaluator, 'makePuzzle'>,
  logs: PuzzleLogs,
  library: Library,
  onFact: (fact: PuzzleFact) => void,
) {
  const takeFromStock = createPuzzleStock(evaluator);
  let last: { of: unknown; listing?: Listing; progress: Progress } | undefined;

  function get(): Progress {
    // The library knows of fresh starts and deleted games. While it cannot be read, what it last said holds.
    const [of, listing] = [logs.get(), library.listing.get().listing ?? last?.listing];
    if (last?.of !== of || last.listing !== listing) last = { of, listing, progress: progressOf(of, listing) };
    return last.progress;
  }

  /** A try comes after every try and fresh start that is known here, whatever the clock says. */
  function inTurn(fact: PuzzleFact, now: number): PuzzleFact {
    if ('depth' in fact) return fact;
    const { attempts } = get();
    const latest = attempts.reduce(
      (turn, { firstTry }) => Math.max(turn, firstTry?.turn ?? 0),
      freshStartIn(last?.listing) ?? 0,
    );
    return now > latest ? fact : { ...fact, turn: latest + 1 };
  }

  function append(id: string, fact: PuzzleFact, now = Date.now()) {
    const log = logs.get().logs.get(id);
    if (log) logs.add([withFact(log, fact, now)]);
  }

  async function puzzleFor(request: Request): Promise<Pick<Posed, 'puzzle' | 'level' | 'randomChance'> | undefined> {
    if ('puzzle' in request) return { puzzle: request.puzzle };
    if (request.source === 'mistake') {
      const [due] = dueOf(get().mistakes, Date.now());
      return due && { puzzle: due.puzzle };
    }
    const wanted = request.source === 'level' ? request.level : levelFor(ratingOf(get().tries), Math.random());
    const { position, line, level, randomChance } = await takeFromStock(wanted);
    return { puzzle: puzzleOf(position, line), level, randomChance };
  }

  return {
    logs,
    get,
    load: () => Promise.all([logs.load(), listingOrNone(library)]),

    subscribe(listener: () => void) {
      const stops = [logs.subscribe(listener), library.listing.subscribe(listener)];
      return () => {
        for (const stop of stops) stop();
      };
    },

    /** The attempt that was left open, or else a new one. There is none when no mistake is due. */
    async begin(request: Request, signal: AbortSignal) {
      const { attempts, mistakes } = get();
      const [open] = attempts
        .filter((attempt) => attempt.isOpen && answers(attempt, request))
        .filter((attempt) => attempt.source !== 'mistake' || canTakeUp(attempt, mistakes, Date.now()))
        .sort((a, b) => a.at - b.at);
      if (open) return open;
      const chosen = await puzzleFor(request);
      signal.throwIfAborted();
      if (!chosen) return undefined;
      const posed: Posed = { type: 'posed', source: request.source, ...chosen, at: Math.max(0, Date.now()) };
      const log: PuzzleLog = { v: PUZZLE_LOG_VERSION, id: randomId(), events: [posed] };
      logs.add([log]);
      return attemptOf(log);
    },

    record(id: string, fact: PuzzleFact) {
      const now = Date.now();
      append(id, inTurn(fact, now), now);
      onFact(fact);
    },

    dropMistake: (puzzle: Puzzle) => append(mistakeId(puzzle), { type: 'skipped' }),
    bringBackMistake: (puzzle: Puzzle) => append(mistakeId(puzzle), { type: 'undone', depth: 0 }),
  };
}
