import type { Answer, Position, Review, Rules, SolvedDeal, Step, Winnable } from '../src/rules/index.ts';

/** The solver as machines and screens see it. Aborting the signal stops the work. */
export interface Solver {
  solve(position: Position, signal: AbortSignal): Promise<Answer>;
  review(
    line: { positions: readonly Position[]; steps: readonly Step[] },
    onProgress: (review: Review) => void,
    signal: AbortSignal,
  ): Promise<void>;
  solveDeal(deal: number, rules: Rules, signal: AbortSignal): Promise<readonly Step[] | null>;
  findWinnableDeal(rules: Rules, kind: Winnable, signal: AbortSignal): Promise<SolvedDeal | null>;
}
