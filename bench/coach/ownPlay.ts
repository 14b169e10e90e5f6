import {
  cardsHome,
  endOf,
  legalMoves,
  movesIn,
  openingPosition,
  type Position,
  PRESETS,
  runLengths,
  type Step,
  shapeOf,
} from '../../src/rules/index.ts';
import { Board, packCard, packCell } from '../../src/solver/board.ts';
import { chanceAfterShuffle } from '../../src/solver/chances.ts';
import { solve } from '../../src/solver/index.ts';
import { HABITS } from './advice.ts';
import { margin, mean, percent } from './figures.ts';
import { type Habit, movesLiked } from './lookingPlayer.ts';
import { isOneSided, type Setup } from './setup.ts';

// Ideas for advice are looked for here, in what the coach does. `teaching` then shows whether a player gains by them.

interface Played {
  readonly start: Position;
  readonly line: readonly Step[];
}

/** Each time that the habit rules out a move: whether the line keeps to it, and how likely that is by chance. */
function choicesIn({ start, line }: Played, habit: Habit) {
  const board = new Board(start);
  return movesIn(line).flatMap((move) => {
    const [card, to] = [packCard(move.card), packCell(move.to)];
    const [all, liked] = [movesLiked(board), movesLiked(board, habit)];
    board.play(card, to);
    const choice = { kept: Number(liked.includes(card | (to << 6))), byChance: liked.length / all.length };
    return liked.length < all.length ? [choice] : [];
  });
}

function reportHabits(wins: readonly Played[]): void {
  for (const [name, habit] of Object.entries(HABITS)) {
    const choices = wins.flatMap((win) => choicesIn(win, habit));
    if (choices.length === 0) continue;
    const [kept, byChance] = [mean(choices.map(({ kept }) => kept)), mean(choices.map(({ byChance }) => byChance))];
    const share = `${percent(kept)} ± ${percent(margin(kept, choices.length))}`;
    console.log(`  ${name}: kept in ${share} of ${choices.length} choices, ${percent(byChance)} by chance`);
  }
}

const finishedIn = (end: Position) => runLengths(end).filter((run) => run === shapeOf(end.rules).fullRun).length;

/** Sets each shuffle that the coach takes with moves left beside its best way of playing until none is. */
function reportEarlyShuffles(openings: readonly Played[]): void {
  // With three shuffles left any ending nearly wins, so only the last one shows what a choice is worth.
  const rounds = openings.map(({ start: opening }) => {
    const start = { ...opening, rules: { ...opening.rules, shuffles: 1 } };
    return { start, ...solve(start) };
  });
  const early = rounds.flatMap(({ start, line }) => {
    const end = endOf(start, movesIn(line));
    if (legalMoves(end).length === 0) return [];
    const { verdict, line: toTheEnd } = solve({ ...start, rules: { ...start.rules, early: 'no' } });
    // A win that only this search found says nothing of shuffles.
    if (verdict === 'win') return [];
    const stuck = endOf(start, movesIn(toTheEnd));
    return [{ end, stuck, gain: chanceAfterShuffle(end) - chanceAfterShuffle(stuck) }];
  });
  const paying = early.filter(({ gain }) => gain >= 0.03);
  const moreCards = paying.filter(({ end, stuck }) => cardsHome(end) > cardsHome(stuck)).length;
  const fewerFinished = paying.filter(({ end, stuck }) => finishedIn(end) < finishedIn(stuck)).length;
  console.log(`  ${early.length} of ${rounds.length} last shuffles come with moves left`);
  console.log(`  they add ${percent(mean(early.map(({ gain }) => gain)))} to the chance on average`);
  console.log(
    `  ${paying.length} add 3 points or more: ${moreCards} keep more cards, ${fewerFinished} finish fewer runs`,
  );
}

export function benchOwnPlay({ presets, deals }: Setup): void {
  for (const preset of presets.filter(isOneSided)) {
    const starts = deals(200).map((deal) => openingPosition(deal, PRESETS[preset]));
    const rounds = starts.map((start) => ({ start, ...solve(start) }));
    const wins = rounds.filter(({ verdict }) => verdict === 'win');
    console.log(`${preset}, the coach's ${wins.length} wins without a shuffle, of ${starts.length} deals`);
    reportHabits(wins);
    if (PRESETS[preset].early === 'yes') reportEarlyShuffles(rounds.filter(({ verdict }) => verdict !== 'win'));
  }
}
