import { plural, select, t } from '@lingui/core/macro';
import {
  type Answer,
  cardsHome,
  evaluationOf,
  type Move,
  type Option,
  type Position,
  playMove,
  rankOf,
  type Step,
  sameStep,
  shufflesLeft,
  suitOf,
  TWO,
} from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { chanceText } from '../../text/chances.ts';
import { firstNames } from '../../text/reasons.ts';
import { stepName } from '../../text/steps.ts';
import { opensDeadGap } from '../board/marks.ts';

// The sentences of a hint. A `way` is the moves up to the nearest payoff, and is empty if none is left.

const suitKey = ({ card }: Move) => 'CDHS'[suitOf(card)];

/** The payoff, without the moves that lead to it. */
export function aimText(way: readonly Move[]): string {
  const payoff = way.at(-1);
  if (!payoff) return t`The coach’s line brings no more cards home.`;
  const [card, count] = [cardInSigns(payoff.card), way.length];
  if (rankOf(payoff.card) === TWO) {
    return plural(count, { 1: `${card} can start a run now.`, other: `${card} can start a run in # moves.` });
  }
  return plural(count, { 1: `${card} can go home now.`, other: `${card} can go home in # moves.` });
}

/** The moves that lead to the payoff. */
export function wayText(way: readonly Move[], next: Move, turned: boolean): string {
  const [payoff, move] = [way.at(-1), stepName(next, turned)];
  if (!payoff) return t`Play ${move}. The moves that are left bring no card home.`;
  const [card, count, [a, b, c]] = [cardInSigns(payoff.card), way.length - 1, firstNames(way, turned)];
  if (rankOf(payoff.card) === TWO) {
    return plural(count, {
      0: `${move} starts a run.`,
      1: `${a} opens the way for ${card} to start a run.`,
      2: `${a}, then ${b}, opens the way for ${card} to start a run.`,
      3: `${a}, ${b}, then ${c}, opens the way for ${card} to start a run.`,
      other: `${a}, then ${b}, starts the # moves that let ${card} start a run.`,
    });
  }
  const run = select(suitKey(payoff), {
    C: 'your clubs run',
    D: 'your diamonds run',
    H: 'your hearts run',
    other: 'your spades run',
  });
  return plural(count, {
    0: `${card} goes home, to ${run}.`,
    1: `${a} opens the way for ${card} in ${run}.`,
    2: `${a}, then ${b}, opens the way for ${card} in ${run}.`,
    3: `${a}, ${b}, then ${c}, opens the way for ${card} in ${run}.`,
    other: `${a}, then ${b}, starts the # moves that bring ${card} to ${run}.`,
  });
}

export type Temptation = Option & { readonly step: Move };

/** Of the moves that stand so, the one that looks best: it lengthens a run, or at least opens a gap that is alive. */
export function mostTempting(position: Position, options: readonly Option[], standing: Option['standing']) {
  const appeal = ({ step }: Temptation) =>
    cardsHome(playMove(position, step)) * 2 + Number(!opensDeadGap(position, step));
  return options
    .filter((option): option is Temptation => option.standing === standing && option.step !== 'shuffle')
    .sort((a, b) => appeal(b) - appeal(a))
    .at(0);
}

/** Whether the choice matters. It is empty until the moves have been weighed. */
export function decisionText(position: Position, answer: Answer, options: readonly Option[], turned: boolean): string {
  const moves = options.filter(({ step }) => step !== 'shuffle');
  const tempting = mostTempting(position, options, 'costly') ?? mostTempting(position, options, 'unsure');
  if (tempting) {
    const [move, isCostly] = [stepName(tempting.step, turned), tempting.standing === 'costly'];
    if (rankOf(tempting.step.card) === TWO) {
      return isCostly
        ? t`A real decision: ${move} would cost you.`
        : t`${move} may cost you: its search is unfinished.`;
    }
    return isCostly ? t`A real decision: ${move} should wait.` : t`${move} may have to wait: its search is unfinished.`;
  }
  if (moves.length === 0 || answer.chance === 0) return '';
  if (moves.length === 1) return t`There is only one move.`;
  return answer.settled ? t`No move here can cost you much.` : t`No bad move has been found here.`;
}

export function safetyText(step: Step, options: readonly Option[], turned: boolean): string {
  const [move, option] = [stepName(step, turned), options.find((one) => sameStep(one.step, step))];
  return option?.standing === 'safe' && options.length > 1 ? t`${move} is safe: it rules nothing out.` : '';
}

/** Where the line leads, and how far that is known. */
export function outlookText(position: Position, answer: Answer, isSearching: boolean): string {
  const chance = chanceText(evaluationOf(answer));
  if (answer.verdict === 'win') return t`This line wins.`;
  if (shufflesLeft(position) === 0) {
    if (answer.settled) return t`No line wins from here.`;
    return isSearching ? t`No win found yet; still searching.` : t`No win was found, but the search is unfinished.`;
  }
  if (answer.settled) return t`About ${chance} to win after the shuffle.`;
  return isSearching ? t`About ${chance} so far; still searching.` : t`About ${chance}, by an unfinished search.`;
}

export function shuffleText(answer: Answer, hasMoves: boolean, isSearching: boolean): string {
  const chance = chanceText(evaluationOf(answer));
  if (!hasMoves) return t`Shuffle now (about ${chance} to win).`;
  if (answer.settled) return t`Shuffle now: no move does better (about ${chance} to win).`;
  return isSearching
    ? t`Nothing found so far beats a shuffle (about ${chance}); still searching.`
    : t`Nothing found beats a shuffle (about ${chance}), but the search is unfinished.`;
}
