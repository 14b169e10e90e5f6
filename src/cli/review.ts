import { bestResult, type Game, lineTo, positionsTo } from '../game/index.ts';
import { formatRules, formatStep, type Mistake, type RoundReport } from '../rules/index.ts';
import { finish, reviewing } from '../solver/index.ts';
import { inPlainNotation } from '../text/cards.ts';
import { signed } from '../text/format.ts';
import { explanationText } from '../text/reasons.ts';
import { fallText, keyMomentOf, keyMomentText, mistakeName, mistakesOf, noMistakeText } from '../text/review.ts';
import { type FileOptions, printEachGame } from './gameFiles.ts';

/** The line that the app reviews in a stored game: that of its best result. */
function reviewOf(game: Game) {
  const end = bestResult(game).node;
  const positions = positionsTo(game, end);
  return { game, positions, review: finish(reviewing(positions, lineTo(game, end))) };
}

type Reviewed = ReturnType<typeof reviewOf>;

const mistakeData = ({ index, step, from, to, sure, reason }: Mistake) => ({
  index,
  step: formatStep(step),
  from: from.chance,
  to: to.chance,
  sure,
  reason: reason.code,
  first: reason.first.map(formatStep),
  better: reason.better.map(formatStep),
});

const roundData = ({ kept, reached, par, settled }: RoundReport) => ({
  home: reached - kept,
  par: par - kept,
  settled,
});

const reviewData = ({ game: { deal, rules }, review }: Reviewed) => ({
  deal,
  rules,
  accuracy: review.accuracy ?? 100,
  rounds: review.rounds.map(roundData),
  mistakes: mistakesOf(review).map(mistakeData),
});

const parText = ({ ended, kept, reached, par, settled }: RoundReport): string =>
  `${signed(reached - kept)}${ended ? '' : ' so far'}, par ${signed(par - kept)}${settled ? '' : ' by an unfinished search'}`;

function reviewText({ game, positions, review }: Reviewed): string {
  const mistakes = mistakesOf(review);
  const key = keyMomentOf(mistakes);
  const rounds = review.rounds.map((round, place) => `Round ${place + 1}, cards home: ${parText(round)}`);
  const reasons = mistakes.flatMap((mistake) => {
    const position = positions[mistake.index];
    const moment = mistake === key ? ` ${keyMomentText(mistake, position)}` : '';
    return [
      `${mistakeName(mistake, position, false)}, ${fallText(mistake)}.${moment}`,
      `  ${explanationText({ ...mistake, position }, false)}`,
    ];
  });
  const lines = [
    `deal=${game.deal} ${formatRules(game.rules)}`,
    `Accuracy: ${review.accuracy ?? 'no real decision found'}`,
    ...rounds,
    ...(key ? reasons : [noMistakeText(review)]),
  ];
  return inPlainNotation(lines.join('\n'));
}

/** `gaps review`: each game as the app reviews it. */
export const runReview = (options: FileOptions): Promise<void> =>
  printEachGame(options, reviewOf, reviewText, reviewData);
