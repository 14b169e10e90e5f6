import { plural, t } from '@lingui/core/macro';
import {
  compareResults,
  cursorOf,
  type Game,
  type GameResult,
  type Help,
  type Measure,
  plainName,
} from '../game/index.ts';
import { type Rules, shapeOf } from '../rules/index.ts';
import { number, sentences } from './format.ts';
import { isolated } from './locale.ts';
import { asTyped } from './quoting.ts';

// Results in words: a game's own, and how it compares with a friend's.

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

/** A sender's name, made safe to stand in a sentence. One that runs from the right must not take its neighbours along. */
function shownName(sender: string | undefined): string | undefined {
  const name = asTyped(plainName(sender ?? ''));
  if (!name) return undefined;
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : isolated(name);
}

export const rivalName = (sender: string | undefined): string => shownName(sender) ?? t`Your friend`;

export function challengeTitle(sender: string | undefined): string {
  const name = shownName(sender);
  return name ? t`Challenge from ${name}` : t`Challenge from a friend`;
}

export const wonText = ({ moves, shuffles }: Pick<GameResult, 'moves' | 'shuffles'>): string =>
  t`Won in ${plural(moves, { one: '# move', other: '# moves' })} and ${plural(shuffles, { 0: 'no shuffle', one: '# shuffle', other: '# shuffles' })}.`;

export function homeText(home: number, rules: Rules): string {
  const [count, all] = [number(home), number(shapeOf(rules).cards.length)];
  return t`${count} of ${all} in place`;
}

export function resultText({ isWon, isOver, home, moves, shuffles }: GameResult, rules: Rules): string {
  const [count, all] = [number(home), number(shapeOf(rules).cards.length)];
  if (isWon) return wonText({ moves, shuffles });
  const standing = t`${count} of ${all} in place after ${plural(moves, { one: '# move', other: '# moves' })} and ${plural(shuffles, { 0: 'no shuffle', one: '# shuffle', other: '# shuffles' })}.`;
  return sentences(standing, !isOver && t`The game is unfinished.`);
}

export const laterTryText = (): string => t`Your best result counts. It was not your first try.`;

/** Says which result is told, where that is not the one on the board. */
export function whichResultText(game: Game, { attempt, node }: GameResult): string {
  if (attempt !== game.attempt) return t`This is an earlier try.`;
  return node === cursorOf(game) ? '' : t`This is the best ending of this try.`;
}

/** What there is to beat. */
export const challengeText = (sender: string | undefined, result: GameResult, rules: Rules): string =>
  `${challengeTitle(sender)} · ${resultText(result, rules)}`;

export const helpText = (help: Help): string =>
  ({ none: t`No help used.`, hinted: t`With hints.`, assisted: t`With the solution.` })[help];

export const helpName = (help: Help): string =>
  ({ none: t({ message: 'None', context: 'help used' }), hinted: t`Hints`, assisted: t`Solution` })[help];

function whyText(by: Measure, better: GameResult, worse: GameResult): string {
  switch (by) {
    case 'win':
      return t`Only one of the two games was won.`;
    case 'home':
      return plural(better.home - worse.home, {
        one: '# more card was put in place.',
        other: '# more cards were put in place.',
      });
    case 'unassisted':
      return t`Only one of the two games was played without the solution.`;
    case 'shuffles':
      return plural(worse.shuffles - better.shuffles, {
        one: 'It took # shuffle fewer.',
        other: 'It took # shuffles fewer.',
      });
    case 'moves':
      return plural(worse.moves - better.moves, {
        one: 'The shuffles were level, and it took # move fewer.',
        other: 'The shuffles were level, and it took # moves fewer.',
      });
  }
}

/** Who did better, and why. */
export function verdictOf(
  mine: GameResult,
  theirs: GameResult,
  sender: string | undefined,
): { who: string; why: string } {
  const verdict = compareResults(mine, theirs);
  if (!verdict) {
    const why = mine.isWon
      ? t`You both took the same shuffles and moves.`
      : t`You both put the same number of cards in place.`;
    return { who: t`It is a draw.`, why };
  }
  const name = shownName(sender);
  if (verdict.isFirstBetter) {
    return {
      who: name ? t`You did better than ${name}!` : t`You did better than your friend!`,
      why: whyText(verdict.by, mine, theirs),
    };
  }
  return { who: name ? t`${name} did better.` : t`Your friend did better.`, why: whyText(verdict.by, theirs, mine) };
}
