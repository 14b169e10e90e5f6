import {
  blocksGap,
  cardsHome,
  clash,
  isWon,
  type Move,
  opensDeadGap,
  type Position,
  playMove,
  reasonAgainst,
  runLengths,
} from '../rules/index.ts';
import { chanceAfterShuffle } from './chances.ts';
import { type Graded, losingMoves } from './grading.ts';

// A lesson's puzzle needs its idea: a tempting move, the trap, loses, and every winning line deals with it as the lesson
// says. A line's answer to the trap is its first move that the trap would have ruled out.

export type Theme = 'needed-here' | 'leader-first' | 'other-two' | 'revive' | 'plan' | 'level';

/** In a puzzle about planning, at least this many moves come before the answer. */
const MOVES_TO_FORESEE = 3;
/** In a puzzle about level runs, an ending with a shorter shortest run gives up at least this much chance. */
const CLEAR_LOSS = 0.1;

type Test = (position: Position, answer: Move, movesBefore: number) => boolean;

function everyAnswer(start: Graded, trap: Move, test: Test): boolean {
  // Fewer moves before an answer are the harder case, so the search goes by breadth and sees each position once.
  const depths = new Map([[start, 0]]);
  for (const [{ position, branches }, depth] of depths) {
    for (const { move, after } of branches.filter(({ after }) => after.randomChance > 0)) {
      if (clash(move, trap)) {
        if (!test(position, move, depth)) return false;
      } else if (!depths.has(after)) depths.set(after, depth + 1);
    }
  }
  return true;
}

const joinsRun = (position: Position, move: Move) => cardsHome(playMove(position, move)) > cardsHome(position);

function endingsOf(start: Graded): Position[] {
  const reached = new Set([start]);
  for (const { branches } of reached) for (const { after } of branches) reached.add(after);
  return [...reached].filter(({ branches }) => branches.length === 0).map(({ position }) => position);
}

const shortestRun = (position: Position) => Math.min(...runLengths(position));
const most = (endings: Position[], measure: (ending: Position) => number) => Math.max(...endings.map(measure));

/** No line wins. The trap places more cards than any level ending, and leaves the shortest run clearly too short. */
function levelTrap(start: Graded): Move | undefined {
  const endings = endingsOf(start);
  if (endings.some(isWon)) return undefined;
  const longest = most(endings, shortestRun);
  const level = endings.filter((ending) => shortestRun(ending) === longest);
  const uneven = endings.filter((ending) => shortestRun(ending) < longest);
  if (most(uneven, chanceAfterShuffle) > most(level, chanceAfterShuffle) - CLEAR_LOSS) return undefined;
  return start.branches.find(({ move, after }) => {
    const left = endingsOf(after);
    const isGreedy = joinsRun(start.position, move) && most(left, cardsHome) > most(level, cardsHome);
    return isGreedy && most(left, shortestRun) < longest;
  })?.move;
}

function isTrap(start: Graded, trap: Move, theme: Exclude<Theme, 'level'>): boolean {
  const { position } = start;
  const isTempting = theme === 'leader-first' ? !opensDeadGap(position, trap) : joinsRun(position, trap);
  if (!isTempting) return false;
  if (theme === 'plan') return everyAnswer(start, trap, (_, __, movesBefore) => movesBefore >= MOVES_TO_FORESEE);
  if (theme !== 'revive')
    return everyAnswer(start, trap, (now, answer) => reasonAgainst(now, trap, [answer])?.code === theme);
  // The trap is a Queen, whose King must follow her where she stands, and so leave its dead gap.
  const king = trap.card + 1;
  const revives: Test = (now, { card }) => card === king && blocksGap(now, king);
  return blocksGap(position, king) && everyAnswer(start, trap, revives);
}

/** The trap that makes this position a puzzle of the theme. Every other first move that loses is such a trap too. */
export function trapOf(start: Graded, theme: Theme): Move | undefined {
  if (theme === 'level') return levelTrap(start);
  const losing = start.randomChance > 0 ? losingMoves(start) : [];
  return losing.every((move) => isTrap(start, move, theme)) ? losing[0] : undefined;
}
