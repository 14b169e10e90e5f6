import {
  generator,
  isWon,
  openingPosition,
  playStep,
  type Rules,
  type SolvedDeal,
  type Step,
  type Winnable,
} from '../rules/index.ts';
import { solve } from './solve.ts';

export function solveDeal(deal: number, rules: Rules): Step[] | null {
  const steps: Step[] = [];
  let position = openingPosition(deal, rules);
  for (let round = 0; round < 20; round++) {
    const { line } = solve(position);
    for (const step of line) position = playStep(position, step, deal);
    steps.push(...line);
    if (isWon(position)) return steps;
  }
  return null;
}

export function findWinnableDeal(seed: number, rules: Rules, kind: Winnable): SolvedDeal | null {
  const next = generator(seed, 0);
  for (let tried = 0; tried < 100; tried++) {
    const deal = next() || 1;
    const line = solveDeal(deal, kind === 'winnable' ? rules : { ...rules, shuffles: 0 });
    if (line) return { deal, line };
  }
  return null;
}
