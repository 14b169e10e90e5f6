import { type Position, type Rules, runLengths, shapeOf, shufflesLeft } from '../rules/index.ts';
import { chanceBy, familyOf, LEVELS, termsOf } from './chanceModel.ts';
import table from './chanceTable.json' with { type: 'json' };
import { everyRuns, keyOfRuns, type RunScores, scoresBy } from './runs.ts';
import { smoothed } from './smoothing.ts';

const WEIGHTS: Record<string, string[]> = table;
const expanded = new Map<string, RunScores>();

function scoresAt(rules: Rules, level: number, fullRun: number): RunScores {
  // With no shuffle left every ending is lost, and the one with the most cards in runs makes the best of it.
  if (level === 0) return scoresBy(fullRun, (runs) => runs.reduce((sum, length) => sum + length));
  const weights = WEIGHTS[familyOf(rules)][level - 1].split(' ').map(Number);
  const fitted = everyRuns(fullRun).map((runs) =>
    runs[0] === fullRun ? 2 : chanceBy(weights, termsOf(runs, fullRun)),
  );
  const chances = rules.early === 'yes' ? smoothed(fitted, fullRun) : fitted;
  return scoresBy(fullRun, (runs) => chances[keyOfRuns(runs)]);
}

/** How good each ending of this round is. A win is worth more than any other. */
export function scoresFor(position: Position): RunScores {
  const [family, level] = [familyOf(position.rules), Math.min(shufflesLeft(position), LEVELS)];
  const name = `${family} ${level}`;
  const scores = expanded.get(name) ?? scoresAt(position.rules, level, shapeOf(position.rules).fullRun);
  expanded.set(name, scores);
  return scores;
}

/** The chance of winning by a shuffle here and the coach's play after it. */
export function chanceAfterShuffle(position: Position): number {
  const left = shufflesLeft(position);
  if (left === 0) return 0;
  const chance = scoresFor(position).exact[keyOfRuns(runLengths(position))];
  // Past the table, each further LEVELS shuffles count as one more try.
  return left <= LEVELS ? chance : 1 - (1 - chance) ** (left / LEVELS);
}
