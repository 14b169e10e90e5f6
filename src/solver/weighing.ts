import {
  type Answer,
  gapCells,
  type Move,
  movesInto,
  type Option,
  type Position,
  playMove,
  type Step,
  sameStep,
  shufflesLeft,
  type Weighing,
} from '../rules/index.ts';
import {
  isNotablyBetter,
  isSureFall,
  leadingTo,
  losesWin,
  merged,
  reasonFor,
  shufflingNow,
  startingWith,
  TOLERANCE,
} from './answers.ts';
import { Board } from './board.ts';
import { ALL_CELLS, spread } from './reach.ts';
import type { Assess } from './solve.ts';
import type { Work } from './work.ts';

/** Whether no move that this one would rule out can come about before it, whatever is played. */
function rulesNothingOut(position: Position, move: Move): boolean {
  if (position.rules.fill || movesInto(position, move.to).length > 1) return false;
  const slot = 1 << gapCells(position).indexOf(move.to);
  return spread(new Board(position), slot, ALL_CELLS) === slot;
}

function* answerAfter(position: Position, step: Step, assess: Assess): Work<Answer> {
  if (step === 'shuffle') return shufflingNow(position);
  const answer = yield* assess(playMove(position, step));
  return { ...answer, line: [step, ...answer.line] };
}

export function optionOf(position: Position, best: Answer, found: Answer): Option {
  const [step] = found.line;
  const carried = startingWith(position, best, step);
  if (carried) {
    // With an early shuffle, even such a move may be one that another line would rather leave unplayed.
    const mayBeLeft = position.rules.early === 'yes' && shufflesLeft(position) > 0 && best.verdict !== 'win';
    const isSafe = step !== 'shuffle' && !mayBeLeft && rulesNothingOut(position, step);
    return { step, standing: isSafe ? 'safe' : 'good', answer: carried };
  }
  if (!losesWin(best, found) && best.chance - found.chance < TOLERANCE)
    return { step, standing: 'good', answer: found };
  const fall = isSureFall(best, found) ? 'costly' : 'unsure';
  const reason = reasonFor(position, step, best.line);
  return { step, standing: isNotablyBetter(best, found) ? fall : 'close', answer: found, reason };
}

/** Compares possible steps with the best line known. Of the options known already, only the unsure are searched again. */
export function* weighing(position: Position, known: Weighing, steps: readonly Step[], assess: Assess): Work<Weighing> {
  const answers: Answer[] = [];
  let { best } = known;
  for (const step of steps) {
    const earlier = known.options.find((option) => option.standing !== 'unsure' && sameStep(option.step, step));
    const answer =
      startingWith(position, best, step) ?? earlier?.answer ?? (yield* answerAfter(position, step, assess));
    answers.push(answer);
    best = merged(best, leadingTo([], answer));
  }
  return { best, options: answers.map((answer) => optionOf(position, best, answer)) };
}
