import { plural, t } from '@lingui/core/macro';
import type { SnapshotFrom } from 'xstate';
import {
  cardsHome,
  endOf,
  movesIn,
  type Option,
  type Position,
  reasonAgainst,
  type Step,
  shufflesLeft,
} from '../../rules/index.ts';
import { sentences } from '../../text/format.ts';
import { explanationText, hindsightText } from '../../text/reasons.ts';
import { stepName } from '../../text/steps.ts';
import { drawing } from '../../ui/board/drawing.tsx';
import { placed, type Remark } from '../../ui/board/useRemarks.ts';
import { lessonMistakeText } from './lessonText.ts';
import type { Goal } from './model/goal.ts';
import type { LessonName } from './model/lessons.ts';
import { bestAnswer, judgedPosition, type PuzzleContext, type puzzleMachine } from './model/puzzleMachine.ts';

export type PuzzleSnapshot = SnapshotFrom<typeof puzzleMachine>;

/** The words that depend on where a puzzle came from. */
export interface PuzzleWords {
  /** Stands in for the usual task. */
  readonly task?: string;
  /** It explains the wrong moves that go against its idea. */
  readonly lesson?: LessonName;
  /** Follows the news that it is solved. */
  readonly result?: string;
  readonly isOwnMistake: boolean;
}

/** What a position from a game brings with it, which its cards do not show. */
function termsText(position: Position): string {
  const shuffles = shufflesLeft(position);
  return sentences(
    Number.isFinite(shuffles)
      ? plural(shuffles, { 0: 'No shuffle is left.', one: '# shuffle is left.', other: '# shuffles are left.' })
      : t`Shuffles are unlimited.`,
    position.rules.twos === 'free' && t`A 2 may leave its run.`,
  );
}

function taskText({ kind, start }: Goal, { task, isOwnMistake }: PuzzleWords): string {
  if (task) return task;
  if (kind === 'win') return t`Win from here. No shuffle is left, so the order of the moves matters.`;
  if (kind === 'best-runs') return sentences(t`Make the best runs that you can before the shuffle.`, termsText(start));
  return sentences(
    isOwnMistake
      ? t`One of your games went wrong here. Find a better way.`
      : t`A game went wrong here. Find a good way on.`,
    termsText(start),
  );
}

function progressText({ kind }: Goal): string {
  if (kind === 'win') return t`Good, the win is still there.`;
  return kind === 'avoid' ? t`That does no harm. The decision is still ahead.` : t`Good, go on.`;
}

function verdictText({ standing }: Option, context: PuzzleContext): string {
  if (standing === 'unsure') return t`There is probably a better way.`;
  return bestAnswer(context).verdict === 'win' ? t`That gives up the win.` : t`There is a better way.`;
}

/** The wrong move is still on the board, and the arrows show what it did and what it ruled out. */
function refutedRemark(context: PuzzleContext, wrong: Option, { lesson }: PuzzleWords, turned: boolean): Remark {
  const { step, reason } = wrong;
  const position = judgedPosition(context);
  const ruledOut = step === 'shuffle' ? undefined : reason?.first.at(-1);
  const subject = { goal: ruledOut === 'shuffle' ? undefined : ruledOut, wrong: step };
  const taught = lesson && lessonMistakeText(lesson, position, wrong, bestAnswer(context));
  const words = (isTurned: boolean) =>
    taught ?? sentences(verdictText(wrong, context), reason ? hindsightText({ position, step, reason }, isTurned) : '');
  return {
    ...placed(turned, words),
    marks: drawing(endOf(position, movesIn([step])), subject, turned).marks,
    overlay: drawing(position, subject, turned).overlay,
    tone: 'warning',
  };
}

function hintRemark(position: Position, hint: Step, turned: boolean): Remark {
  function words(isTurned: boolean) {
    const move = stepName(hint, isTurned);
    return hint === 'shuffle' ? t`Shuffle now.` : t`Play ${move} next.`;
  }
  return { ...placed(turned, words), ...drawing(position, { way: [hint] }, turned), tone: 'hint' };
}

function playingRemark(context: PuzzleContext, source: PuzzleWords, turned: boolean): Remark {
  const { goal, steps, wrong, hint } = context;
  const position = judgedPosition(context);
  if (hint) return hintRemark(position, hint, turned);
  if (!wrong?.reason) return { text: steps.length > 0 ? progressText(goal) : taskText(goal, source) };
  const { step, reason } = wrong;
  return {
    ...placed(turned, (isTurned) => explanationText({ position, step, reason }, isTurned)),
    ...drawing(position, { way: reason.first, wrong: step }, turned),
    tone: 'hint',
  };
}

/** The move of the game is named only now, as it would give the answer away. */
function pastMistakeText({ goal, answers }: PuzzleContext, isOwn: boolean, turned: boolean): string {
  if (goal.kind !== 'avoid') return '';
  const { start: position, mistake: step } = goal;
  const [move, reason] = [stepName(step, turned), reasonAgainst(position, step, answers[0].line)];
  const why = reason ? hindsightText({ position, step, reason }, turned) : '';
  if (step === 'shuffle') return sentences(t`The game had a shuffle here.`, why);
  return sentences(isOwn ? t`In your game you played ${move}.` : t`In the game, ${move} was played.`, why);
}

function gainText({ goal, steps }: PuzzleContext): string {
  const gained = cardsHome(endOf(goal.start, movesIn(steps))) - cardsHome(goal.start);
  if (goal.kind !== 'best-runs' || gained <= 0) return '';
  return plural(gained, {
    one: '# more card is in place, and stays through the shuffle.',
    other: '# more cards are in place, and stay through the shuffle.',
  });
}

/** What is said and drawn at each stage of a puzzle. */
export function puzzleRemark(snapshot: PuzzleSnapshot, source: PuzzleWords, turned: boolean): Remark {
  const { context } = snapshot;
  if (snapshot.hasTag('solved')) {
    const words = (isTurned: boolean) =>
      sentences(
        t`Solved!`,
        gainText(context),
        pastMistakeText(context, source.isOwnMistake, isTurned),
        source.result ?? '',
      );
    return { ...placed(turned, words), tone: 'good' };
  }
  if (snapshot.matches('failed')) return { text: t`The coach could not run.`, tone: 'warning' };
  if (snapshot.matches('unfit')) {
    return { text: t`This board makes no puzzle: the coach finds nothing to win or decide here.`, tone: 'warning' };
  }
  if (snapshot.matches('refuted') && context.wrong) return refutedRemark(context, context.wrong, source, turned);
  if (snapshot.matches('playing')) return playingRemark(context, source, turned);
  return context.steps.length > 0 ? { text: t`Checking…`, tone: 'quiet' } : { text: taskText(context.goal, source) };
}
