import { plural, t } from '@lingui/core/macro';
import { type ReactNode, useMemo } from 'react';
import { isWin, type ListedGame } from '../../library/counting.ts';
import { dailyRecord } from '../../library/daily.ts';
import { TREND_WINDOW } from '../../library/statistics.ts';
import { dailyDeal } from '../../rules/index.ts';
import { number, percent } from '../../text/format.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { FIRST_RATING, type RatedTry, ratingOf } from '../puzzles/model/rating.ts';
import { courseOf } from './model/course.ts';
import { ACCURACY_WINDOW, type Skill } from './model/skill.ts';

// The four figures at the top of the page. One that has nothing to show yet says how to get it.

/** A trend looks back over this many games or puzzles. */
const SPAN = 20;

/** `leastRange` keeps a small wobble from filling the whole height. */
function Sparkline({ course, leastRange }: { course: readonly number[]; leastRange: number }) {
  if (course.length < 3) return null;
  const [low, high] = [Math.min(...course), Math.max(...course)];
  const heightOf = (value: number) => 50 - (100 * (value - (low + high) / 2)) / Math.max(high - low, leastRange);
  const points = course.map((value, index) => `${(100 * index) / (course.length - 1)},${heightOf(value)}`);
  return (
    <svg className="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polyline className="chart-line" points={points.join(' ')} />
    </svg>
  );
}

interface FigureProps {
  readonly name: string;
  /** The one game that it is of. */
  readonly only?: string;
  readonly value?: number;
  readonly picture?: ReactNode;
  readonly children?: ReactNode;
}

function Figure({ name, only, value, picture, children }: FigureProps) {
  return (
    <div className="panel">
      <dt>
        <span>{name}</span>
        {only && <span>{` · ${only}`}</span>}
      </dt>
      {value !== undefined && (
        <dd className="figure row wrapping">
          <b>{number(value)}</b> {picture}
        </dd>
      )}
      <dd className="note">{children}</dd>
    </div>
  );
}

/** The course is of whole numbers, so that "up" is never said of a figure that looks the same. */
function changeText(course: readonly number[]): string | undefined {
  if (course.length < 2) return undefined;
  const [before, change] = [number(course[0]), course[course.length - 1] - course[0]];
  if (change === 0) return t`Holding steady`;
  return change > 0 ? t`Up from ${before}` : t`Down from ${before}`;
}

function winRateText(course: readonly number[]): string {
  const [first, last] = [course[0], course[course.length - 1]];
  const [before, now] = [percent(first / 100), percent(last / 100)];
  if (first === last) return t`You win ${now} lately`;
  return last > first ? t`You win ${now} lately, up from ${before}` : t`You win ${now} lately, down from ${before}`;
}

export function DayStreak({ games }: { games: readonly ListedGame[] }) {
  const today = dailyDeal(new Date());
  const { streak, bestStreak } = useMemo(() => dailyRecord(games, today), [games, today]);
  const best = number(bestStreak);
  return (
    <Figure name={t`Day streak`} value={streak || undefined}>
      {streak === 0 ? (
        <a href={href('daily')}>{t`Win today’s deal to start one`}</a>
      ) : streak < bestStreak ? (
        t`Your longest is ${best}`
      ) : (
        t`Your longest so far`
      )}
    </Figure>
  );
}

/** The games are those that count, oldest first. */
export function GamesWon({ games, only }: { games: readonly ListedGame[]; only?: string }) {
  const wins = useMemo(() => games.filter(isWin).length, [games]);
  const rates = games.slice(-TREND_WINDOW - SPAN).map((game) => (isWin(game) ? 100 : 0));
  const course = courseOf(rates, TREND_WINDOW, SPAN).map(Math.round);
  const picture = <Sparkline course={course} leastRange={25} />;
  return (
    <Figure name={t`Games won`} only={only} value={wins || undefined} picture={picture}>
      {wins === 0
        ? t`Your wins will be counted here`
        : course.length > 1
          ? winRateText(course)
          : plural(games.length, { one: 'Of # game played', other: 'Of # games played' })}
    </Figure>
  );
}

export function Accuracy({ skill: { accuracies, reviewed }, only }: { skill: Skill; only?: string }) {
  const isTwoSided = reviewed.length > 0 && reviewed.every(({ rules }) => rules === 'free-parking');
  const waiting = isTwoSided
    ? t`Accuracy is not measured where gaps fill from both sides.`
    : t`It shows after a game with real choices`;
  const course = courseOf(accuracies, ACCURACY_WINDOW, SPAN).map(Math.round);
  const picture = <Sparkline course={course} leastRange={15} />;
  return (
    <Figure name={t`Accuracy`} only={only} value={course.at(-1)} picture={picture}>
      {course.length === 0 ? waiting : changeText(course)}
    </Figure>
  );
}

export function PuzzleRating({ tries }: { tries: readonly RatedTry[] }) {
  const course = courseOf([FIRST_RATING, ...tries.map(({ rating }) => rating)], 1, SPAN);
  const picture = <Sparkline course={course} leastRange={100} />;
  return (
    <Figure name={t`Puzzle rating`} value={tries.length > 0 ? ratingOf(tries) : undefined} picture={picture}>
      {tries.length > 0 ? changeText(course) : <a href={href('puzzles')}>{t`Solve a puzzle to get one`}</a>}
    </Figure>
  );
}
