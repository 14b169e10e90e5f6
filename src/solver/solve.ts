import {
  type Answer,
  isWon,
  legalMoves,
  type Position,
  playMove,
  runLengths,
  type Step,
  shufflesLeft,
} from '../rules/index.ts';

export interface Effort {
  readonly ms?: number;
  readonly positions?: number;
}

export function chanceAfterShuffle(position: Position): number {
  const left = shufflesLeft(position);
  const missing = runLengths(position).reduce((sum, run) => sum + (12 - run) ** 2, 0);
  return 1 - (0.4 + missing / 1500) ** left;
}

export function solve(position: Position, { positions = 30_000 }: Effort = {}): Answer {
  const seen = new Set<string>();
  const stack = [{ at: position, line: [] as Step[] }];
  let best: Answer | undefined;
  for (let node = stack.pop(); node; node = stack.pop()) {
    const { at, line } = node;
    if (isWon(at)) return { verdict: 'win', line, chance: 1 };
    if (best && seen.size > positions) return { ...best, verdict: 'unknown' };
    const moves = legalMoves(at);
    if (moves.length === 0 && (!best || chanceAfterShuffle(at) > best.chance)) {
      const ending: Step[] = shufflesLeft(at) > 0 ? [...line, 'shuffle'] : line;
      best = { verdict: 'no-win', line: ending, chance: chanceAfterShuffle(at) };
    }
    for (const move of moves) {
      const next = playMove(at, move);
      const key = String.fromCharCode(...next.cells);
      if (!seen.has(key)) stack.push({ at: next, line: [...line, move] });
      seen.add(key);
    }
  }
  return best ?? { verdict: 'no-win', line: [], chance: 0 };
}
