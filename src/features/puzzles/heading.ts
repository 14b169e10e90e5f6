import { plural, t } from '@lingui/core/macro';
import { puzzleKey } from '../../puzzles/index.ts';
import { shortDate } from '../../text/dates.ts';
import { number, sentences, signed } from '../../text/format.ts';
import { lessonText } from './lessonText.ts';
import type { Attempt } from './model/attempt.ts';
import { LESSONS } from './model/lessons.ts';
import { dueOf } from './model/mistakes.ts';
import type { Progress } from './model/puzzles.ts';
import { ratingOf } from './model/rating.ts';
import type { PuzzleWords } from './puzzleRemark.ts';
import type { Series } from './series.ts';

// What the screen says around a puzzle: where it is from, and what solving it brought.

export interface PuzzleHeading extends PuzzleWords {
  readonly title: string;
  readonly subtitle: string;
}

const STREAK_WORTH_SAYING = 3;

function ratedHeading({ id, level = 1 }: Attempt, { tries }: Progress): PuzzleHeading {
  const tried = tries.findLast((one) => one.id === id);
  const rating = number(tried?.rating ?? ratingOf(tries));
  const heading = { title: t`Level ${level} puzzle`, subtitle: t`Your rating: ${rating}`, isOwnMistake: false };
  if (!tried) return { ...heading, task: t`Win from here, with no shuffle. Your first try counts for your rating.` };
  const { isRight, streak } = tried;
  const change = signed(tried.change);
  const result = sentences(
    isRight ? t`Your rating rises to ${rating}.` : t`Only the first try counts for your rating.`,
    streak >= STREAK_WORTH_SAYING && plural(streak, { other: '# in a row.' }),
  );
  return { ...heading, subtitle: t`Your rating: ${rating} (${change})`, result };
}

function comesBackText(dueAt: number): string {
  if (!Number.isFinite(dueAt)) return t`You have learned this one.`;
  const date = shortDate(dueAt);
  return t`It comes back on ${date}.`;
}

function mistakeHeading({ puzzle, firstTry, isOpen }: Attempt, { mistakes }: Progress): PuzzleHeading {
  // A miss puts it off to another day at once, and yet it is still to be solved.
  const due = dueOf(mistakes, Date.now()).length + Number(isOpen && firstTry?.isRight === false);
  const queued = firstTry && mistakes.find((one) => puzzleKey(one.puzzle) === puzzleKey(puzzle));
  return {
    title: t`My mistakes`,
    subtitle: plural(due, { 0: 'The last for today', other: '# left today' }),
    result: queued && comesBackText(queued.dueAt),
    isOwnMistake: true,
  };
}

/** An attempt that was open already keeps its own source, even if a link has led to it. */
export function headingOf(attempt: Attempt, series: Series, place: number, progress: Progress): PuzzleHeading {
  const { source, level } = attempt;
  if (source === 'rated') return ratedHeading(attempt, progress);
  if (source === 'mistake') return mistakeHeading(attempt, progress);
  if (series.source === 'lesson') {
    const { title, idea } = lessonText(series.lesson);
    const [step, steps] = [place + 1, LESSONS[series.lesson].length];
    return {
      title: t`Puzzle ${step} of ${steps}`,
      subtitle: title,
      task: idea,
      lesson: series.lesson,
      isOwnMistake: false,
    };
  }
  return { title: level ? t`Level ${level} puzzle` : t`Puzzle`, subtitle: t`Not rated`, isOwnMistake: false };
}
