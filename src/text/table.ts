import { type Answer, type Card, type Cell, type Evaluation, type Move, rankOf, rowOf, TWO } from '../rules/index.ts';
import { board } from './board.ts';
import { cardInSigns } from './cards.ts';
import { counted, duration, number, percent } from './format.ts';

const left = (count: number) => (Number.isFinite(count) ? `${counted(count, 'shuffle')} left` : 'unlimited shuffles');

export const table = {
  facts: { deal: 'Deal', moves: 'Moves', time: 'Time', shuffles: 'Shuffles' },
  shufflesLeft: (count: number) => (Number.isFinite(count) ? `${number(count)} left` : '∞'),
  controls: 'Game controls',
  undo: 'Undo',
  redo: 'Redo',
  shuffle: 'Shuffle',
  hint: 'Hint',
  newGame: 'New game',
  menu: 'Menu',
  install: 'Install',
  later: 'Later',
  skip: 'Skip',
  stop: 'Stop',
  finish: 'Finish',
  review: 'Review',
  share: 'Share',
  again: 'Same deal',
  lesson: 'Lesson',

  dealing: 'Dealing…',
  shuffling: 'Shuffling…',
  welcome: 'Build each row from 2 to King. Tap a card that fits a gap.',
  playing: (rules: string, movable: number) => `${rules} · ${counted(movable, 'card')} can move`,
  practice: (rules: string) => `${rules} practice`,
  canFinish: 'Only the runs are left to extend.',
  stuck: (kept: number, shuffles: number) =>
    `Stuck, with ${left(shuffles)}. ${kept === 0 ? 'No card is in a run yet' : `The framed ${kept === 1 ? 'card stays' : 'cards stay'}`}.`,
  lost: 'Lost: no move or shuffle is left.',
  won: (moves: number, clock: number | null) =>
    `You won in ${counted(moves, 'move')}${clock === null ? '' : `, ${duration(clock)}`}!`,

  dealt: (deal: number) => `New game, deal ${deal}.`,
  shuffled: (shuffles: number) => `Shuffled, ${left(shuffles)}.`,
  undone: (card: Card, cell: Cell) => `Undone: ${cardInSigns(card)} back to ${board.place(cell)}.`,
  undoneShuffle: 'Undone: the shuffle.',
  undoneRestart: 'Undone: the restart.',
  changedElsewhere: 'The board has changed to follow the saved game.',
  restarted: 'Back at the start of the deal.',

  askShuffleTitle: 'Shuffle now?',
  askShuffle: (card: Card, shuffles: number) =>
    `${cardInSigns(card)} can still move. A shuffle keeps only the runs, and you have ${left(shuffles)}.`,
  shuffleAnyway: 'Shuffle anyway',
  keepPlaying: 'Keep playing',
};

/** An estimate is never rounded into a certainty. */
export const chanceText = ({ chance, proven }: Evaluation): string =>
  percent(proven ? chance : Math.min(0.99, Math.max(0.01, chance)));

const about = (answer: Answer) => `about ${chanceText({ chance: answer.chance, proven: false })}`;

function reason(answer: Answer, canShuffle: boolean): string {
  if (answer.verdict === 'win') return 'starts a line that wins without a shuffle';
  if (canShuffle) return `builds the best runs found for the shuffle (${about(answer)} to win)`;
  return answer.verdict === 'no-win'
    ? 'goes furthest, but no line wins from here'
    : 'is the best try; no win was found';
}

export const coach = {
  thinking: 'The coach is thinking…',
  autoplay: 'The coach is playing for you.',
  finishing: 'Finishing…',
  gap: (cell: Cell) => `Look at the gap in ${board.place(cell)}. Hint again for the card.`,
  card: ({ card, to }: Move, answer: Answer, canShuffle: boolean) =>
    `${cardInSigns(card)}${rankOf(card) === TWO ? ` to row ${rowOf(to) + 1}` : ''} ${reason(answer, canShuffle)}.`,
  shuffle: (answer: Answer) => `Shuffle now: no move does better (${about(answer)} to win).`,
  nothingAfterWin: 'You have won: there is nothing left to hint.',
  nothingAfterLoss: 'No move is left. Undo to look for another way.',
  meter: 'Chance to win',
  meterWaiting: 'working…',
  meterFailed: 'not available',
  meterValue: (evaluation: Evaluation) =>
    `${evaluation.proven ? '' : 'about '}${chanceText(evaluation)}, ${evaluation.proven ? 'proven' : 'estimate'}`,
};
