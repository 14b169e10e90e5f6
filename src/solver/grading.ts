import {
  columnOf,
  gapNeed,
  isWon,
  legalMoves,
  type Move,
  opensDeadGap,
  type Position,
  playMove,
  rowOf,
  runExtension,
  runLength,
  sameStep,
} from '../rules/index.ts';

// With locked 2s no position comes twice, so on a late board every line can be followed and all figures are exact.

export interface Graded {
  readonly position: Position;
  readonly branches: readonly Branch[];
  /** The chance that uniformly random moves win. */
  readonly randomChance: number;
  /** The fewest moves after which only runs are left to extend. It is infinite where no line wins. */
  readonly movesToFinish: number;
  /** Whether "extend a run if you can, and avoid dead gaps" wins for any way of breaking its ties. */
  readonly ruleOfThumbWins: boolean;
}

interface Branch {
  readonly move: Move;
  readonly after: Graded;
}

function byRuleOfThumb(position: Position, branches: readonly Branch[]): readonly Branch[] {
  const extending = branches.filter(({ move }) => columnOf(move.to) === runLength(position, rowOf(move.to)));
  if (extending.length > 0) return extending;
  if (branches.every(({ move }) => opensDeadGap(position, move))) return branches;
  // A gap behind another gap only waits, so a player may not count it as dead.
  const opened = ({ move, after }: Branch) => gapNeed(after.position, position.cells.indexOf(move.card));
  return branches.filter((branch) => opened(branch).kind !== 'after-top');
}

function gradeOf(position: Position, branches: readonly Branch[]): Graded {
  if (isWon(position)) return { position, branches, randomChance: 1, movesToFinish: 0, ruleOfThumbWins: true };
  const randomChance = branches.reduce((sum, { after }) => sum + after.randomChance / branches.length, 0);
  const extension = randomChance > 0 && runExtension(position);
  const canFinish =
    extension && branches.some(({ move, after }) => after.movesToFinish === 0 && sameStep(move, extension));
  return {
    position,
    branches,
    randomChance,
    movesToFinish: canFinish ? 0 : 1 + Math.min(...branches.map(({ after }) => after.movesToFinish)),
    ruleOfThumbWins: randomChance > 0 && byRuleOfThumb(position, branches).some(({ after }) => after.ruleOfThumbWins),
  };
}

/** Grades every position that can follow `start`, which comes last. It gives none if there are more than `most`. */
export function gradeAll(start: Position, most: number): Graded[] {
  const known = new Map<string, Graded>();

  function visit(position: Position): Graded | undefined {
    const key = String.fromCharCode(...position.cells);
    const found = known.get(key);
    if (found || known.size >= most) return found;
    const branches: Branch[] = [];
    for (const move of legalMoves(position)) {
      const after = visit(playMove(position, move));
      if (!after) return undefined;
      branches.push({ move, after });
    }
    const graded = gradeOf(position, branches);
    known.set(key, graded);
    return graded;
  }

  return visit(start) ? [...known.values()] : [];
}

export const losingMoves = ({ branches }: Graded): Move[] =>
  branches.flatMap(({ move, after }) => (after.randomChance === 0 ? move : []));

/** The branches of a shortest way to the finish, from a position that can be won. */
export function shortestWay(graded: Graded): Branch[] {
  const next = graded.branches.find(({ after }) => after.movesToFinish === graded.movesToFinish - 1);
  return next ? [next, ...shortestWay(next.after)] : [];
}
