import {
  cardsHome,
  isWon,
  levelMatters,
  type Mistake,
  madeIn,
  type Position,
  ROWS,
  type RoundReport,
  runLengths,
  type Shortfall,
  shapeOf,
  type Takeaway,
} from '../rules/index.ts';
import { TRIFLE } from './answers.ts';

// A round is judged by the chance that it leaves. Its cards only say what kind of shortfall it was.

/** Runs that are closer together than this do not look uneven. */
const UNEVEN_SPREAD = 4;

interface Ending {
  readonly end: Position;
  readonly chance: number;
}

/** The player has finished more runs than the coach, or has put more cards ahead of the shortest run. */
function isLessLevel(own: Position, coach: Position): boolean {
  const runs = runLengths(own);
  if (Math.max(...runs) - Math.min(...runs) < UNEVEN_SPREAD) return false;
  const finishedIn = (end: Position) => runLengths(end).filter((run) => run === shapeOf(end.rules).fullRun).length;
  const aheadIn = (end: Position) => cardsHome(end) - ROWS.length * Math.min(...runLengths(end));
  return finishedIn(own) > finishedIn(coach) || aheadIn(own) > aheadIn(coach);
}

export function shortfallOf(own: Ending, coach: Ending): Shortfall | null {
  const missesWin = isWon(coach.end) && !isWon(own.end);
  if (!missesWin && coach.chance - own.chance < TRIFLE) return null;
  if (cardsHome(coach.end) > cardsHome(own.end)) return 'cards';
  return levelMatters(own.end.rules) && isLessLevel(own.end, coach.end) ? 'uneven' : 'runs';
}

/** A round that was not short of cards is one thing, with all its mistakes. Of equal costs the earliest is taken. */
export function takeawayOf(rounds: readonly RoundReport[], mistakes: readonly Mistake[]): Takeaway | null {
  const things = rounds.flatMap(({ chance, coachChance, shortfall }, round): [Takeaway, number][] =>
    shortfall && shortfall !== 'cards'
      ? [[{ kind: 'level-rows', round }, coachChance - chance]]
      : madeIn(rounds[round], mistakes).map(({ reason, cost }) => [{ kind: reason.code, round }, cost]),
  );
  return things.sort(([, one], [, other]) => other - one)[0]?.[0] ?? null;
}
