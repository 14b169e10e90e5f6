import { legalMoves, type Step } from './moves.ts';
import { type Position, runLength, shufflesLeft } from './position.ts';
import { ROWS, shapeOf } from './shape.ts';

export type Phase = 'playing' | 'stuck' | 'won' | 'lost';

export const isWon = (position: Position): boolean =>
  ROWS.every((row) => runLength(position, row) === shapeOf(position.rules).fullRun);

export function phaseOf(position: Position): Phase {
  if (isWon(position)) return 'won';
  if (legalMoves(position).length > 0) return 'playing';
  return shufflesLeft(position) > 0 ? 'stuck' : 'lost';
}

/** Takes any name, as the table has phases of its own besides these. */
export const isOver = (phase: string): boolean => phase === 'won' || phase === 'lost';

export type ShuffleRefusal =
  { readonly code: 'already-won' | 'no-shuffles-left' } | { readonly code: 'moves-remain'; readonly card: number };

/** Why a shuffle is not allowed here, if it is not. */
export function shuffleRefusal(position: Position): ShuffleRefusal | undefined {
  if (isWon(position)) return { code: 'already-won' };
  if (shufflesLeft(position) === 0) return { code: 'no-shuffles-left' };
  const [move] = position.rules.early === 'no' ? legalMoves(position) : [];
  return move && { code: 'moves-remain', card: move.card };
}

export const legalSteps = (position: Position): Step[] =>
  shuffleRefusal(position) ? legalMoves(position) : [...legalMoves(position), 'shuffle'];
