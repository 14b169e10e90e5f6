import {
  type Evaluation,
  type Judgement,
  legalMoves,
  type Position,
  playMove,
  type Review,
  type Step,
} from '../rules/index.ts';
import { chanceAfterShuffle } from './chances.ts';
import { solve } from './solve.ts';

const EFFORT = { positions: 3000 };

export function* reviewLine(positions: readonly Position[], steps: readonly Step[]): Generator<Review> {
  const evaluations: (Evaluation | null)[] = positions.map(() => null);
  const judgements: Judgement[] = [];
  let after = 0;
  for (let index = steps.length; index >= 0; index--) {
    const position = positions[index];
    const { chance, line, verdict } = solve(position, EFFORT);
    evaluations[index] = { chance, proven: verdict === 'win' || (verdict === 'no-win' && chance === 0) };
    if (steps[index] === 'shuffle') {
      judgements.unshift({ index, cost: 0, luck: after - chanceAfterShuffle(position), better: [], accepted: [] });
    } else if (index < steps.length && chance > after + 0.02) {
      const accepted = legalMoves(position).filter((move) => solve(playMove(position, move), EFFORT).chance >= chance);
      judgements.unshift({ index, cost: chance - after, luck: 0, better: line, accepted });
    }
    after = chance;
    yield { evaluations: [...evaluations], judgements: [...judgements], progress: 1 - index / positions.length };
  }
}
