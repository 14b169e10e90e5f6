import { bestResult, type Game, lineTo, positionsTo } from '../game/index.ts';
import {
  formatRules,
  formatStep,
  isOver,
  type Mistake,
  type Position,
  phaseOf,
  type Review,
  type RoundReport,
  runLengths,
} from '../rules/index.ts';
import { finish, reviewing } from '../solver/index.ts';
import { inPlainNotation } from '../text/cards.ts';
import { chanceText } from '../text/chances.ts';
import { signed } from '../text/format.ts';
import { explanationText } from '../text/reasons.ts';
import { fallText, keyMomentOf, keyMomentText, mistakeName, mistakesOf, takeawayText } from '../text/review.ts';
import { coachEndOf } from '../text/rounds.ts';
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

const roundData = (round: RoundReport, positions: readonly Position[]) => ({
  home: round.reached - round.kept,
  par: round.par - round.kept,
  settled: round.settled,
  runs: runLengths(positions[round.last]),
  coachRuns: runLengths(coachEndOf(round, positions)),
  chance: round.chance,
  coachChance: round.coachChance,
});

/** A program is promised a number, also where the app shows no accuracy. */
const chanceKept = (review: Review): number =>
  Math.floor(mistakesOf(review).reduce((kept, { from, to }) => (kept * to.chance) / from.chance, 100));

const reviewData = ({ game: { deal, rules }, positions, review }: Reviewed) => ({
  deal,
  rules,
  accuracy: review.accuracy ?? chanceKept(review),
  rounds: review.rounds.map((round) => roundData(round, positions)),
  mistakes: mistakesOf(review).map(mistakeData),
  takeaway: review.takeaway,
});

function endingText(end: Position, chance: number): string {
  const proven = isOver(phaseOf(end));
  return `${runLengths(end).join(' ')} (${proven ? '' : 'about '}${chanceText({ chance, proven })} to win)`;
}

function endingsText(round: RoundReport, positions: readonly Position[]): string {
  const coach = endingText(coachEndOf(round, positions), round.coachChance);
  return `  Runs ${endingText(positions[round.last], round.chance)}, the coach’s ${coach}`;
}

const parText = ({ ended, kept, reached, par, settled }: RoundReport): string =>
  `${signed(reached - kept)}${ended ? '' : ' so far'}, par ${signed(par - kept)}${settled ? '' : ' by an unfinished search'}`;

function reviewText({ game, positions, review }: Reviewed): string {
  const mistakes = mistakesOf(review);
  const key = keyMomentOf(review);
  const rounds = review.rounds.flatMap((round, place) => [
    `Round ${place + 1}, cards home: ${parText(round)}`,
    ...(round.ended ? [endingsText(round, positions)] : []),
  ]);
  const reasons = mistakes.flatMap((mistake) => {
    const position = positions[mistake.index];
    const moment =
      mistake === key && review.takeaway?.kind !== 'level-rows' ? ` ${keyMomentText(mistake, position)}` : '';
    return [
      `${mistakeName(mistake, position, false)}, ${fallText(mistake)}.${moment}`,
      `  ${explanationText({ ...mistake, position }, false)}`,
    ];
  });
  const lines = [
    `deal=${game.deal} ${formatRules(game.rules)}`,
    `Accuracy: ${review.accuracy ?? (game.rules.fill ? 'not measured under fill=both' : 'no real decision found')}`,
    ...rounds,
    ...reasons,
    takeawayText(review, positions),
  ];
  return inPlainNotation(lines.join('\n'));
}

/** `gaps review`: each game as the app reviews it. */
export const runReview = (options: FileOptions): Promise<void> =>
  printEachGame(options, reviewOf, reviewText, reviewData);
