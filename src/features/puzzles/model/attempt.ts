import type { Posed, PuzzleLog } from '../../../puzzles/events.ts';

/** The fold of one try at a puzzle. */
export interface Attempt extends Omit<Posed, 'type'> {
  readonly id: string;
  /** The steps on the board, by name. They have not been checked against the rules. */
  readonly steps: readonly string[];
  /** Solving it, or the wrong move, hint or skip that came before that. Nothing later changes it. */
  readonly firstTry?: { readonly isRight: boolean; readonly at: number; readonly turn: number };
  /** When the player last did anything in it. */
  readonly lastAt: number;
  readonly isSolved: boolean;
  /** It has been neither solved nor skipped, so it is the one to come back to. */
  readonly isOpen: boolean;
}

/** The log of a mistake that was found is no attempt. */
export function foldAttempt({ id, events: [posed, ...events] }: PuzzleLog): Attempt | undefined {
  if (posed.type !== 'posed') return undefined;
  const steps: string[] = [];
  let firstTry: Attempt['firstTry'];
  for (const event of events) {
    if (!('depth' in event)) {
      if ('puzzle' in event) continue;
      firstTry ??= { isRight: event.type === 'solved', at: event.at, turn: event.turn ?? event.at };
    } else if (event.depth <= steps.length) {
      steps.length = event.depth;
      if (event.type === 'played') steps.push(event.step);
    }
  }
  const has = (type: string) => events.some((event) => event.type === type);
  const { type: _, ...setting } = posed;
  const isSolved = has('solved');
  const lastAt = (events.at(-1) ?? posed).at;
  return { id, ...setting, steps, firstTry, lastAt, isSolved, isOpen: !isSolved && !has('skipped') };
}

export type Decided = Attempt & Required<Pick<Attempt, 'firstTry'>>;

/** Those whose first try is known, each after all that came before it, and in the same order on every device. */
export const decidedOf = (attempts: readonly Attempt[]): Decided[] =>
  attempts
    .filter((attempt): attempt is Decided => attempt.firstTry !== undefined)
    .sort((a, b) => a.firstTry.turn - b.firstTry.turn || (a.id < b.id ? -1 : 1));
