import type { Puzzle } from '../../puzzles/index.ts';
import { ok, PUZZLE_LEVELS, type PuzzleLevel } from '../../rules/index.ts';
import { type Read, readPuzzleCode } from '../../share/index.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { LESSON_NAMES, LESSONS, type LessonName } from './model/lessons.ts';
import type { Request } from './model/puzzles.ts';

/** A series of puzzles. Each has an address of its own under `#/puzzles`. */
export type Series =
  | { readonly source: 'rated' | 'mistake' }
  | { readonly source: 'level'; readonly level: PuzzleLevel }
  | { readonly source: 'lesson'; readonly lesson: LessonName }
  | { readonly source: 'link'; readonly puzzle: Puzzle };

export const MISTAKES_HREF = href('puzzles', 'mistakes');
export const levelHref = (level: PuzzleLevel): string => href('puzzles', `level-${level}`);
export const lessonHref = (lesson: LessonName): string => href('puzzles', `lesson-${lesson}`);

export function readSeries(subject: string): Read<Series> {
  const address = href('puzzles', subject);
  const level = PUZZLE_LEVELS.find((one) => levelHref(one) === address);
  const lesson = LESSON_NAMES.find((one) => lessonHref(one) === address);
  if (!subject) return ok({ source: 'rated' });
  if (address === MISTAKES_HREF) return ok({ source: 'mistake' });
  if (level) return ok({ source: 'level', level });
  // This address was released for a lesson that the one on level runs has replaced.
  if (subject === 'lesson-shuffle') return ok({ source: 'lesson', lesson: 'level' });
  if (lesson) return ok({ source: 'lesson', lesson });
  const read = readPuzzleCode(subject);
  return read.ok ? ok({ source: 'link', puzzle: read.value }) : read;
}

/** What to ask for at a place in a series, counted from 0. There is nothing past the end of a lesson. */
export function requestAt(series: Series, place: number): Request | undefined {
  if (series.source !== 'lesson') return series;
  const puzzle = LESSONS[series.lesson][place];
  return puzzle && { source: 'lesson', puzzle };
}
