import type { GameEvent } from '../game/index.ts';
import { type Evaluation, rankOf, rowOf, type Step, TWO } from '../rules/index.ts';
import { cardInSigns } from './cards.ts';
import { counted, number, percent } from './format.ts';
import { chanceText } from './table.ts';

export function stepName(step: Step): string {
  if (step === 'shuffle') return 'Shuffle';
  return rankOf(step.card) === TWO ? `${cardInSigns(step.card)} to row ${rowOf(step.to) + 1}` : cardInSigns(step.card);
}

const HELP = { hint: 'Hint', autoplay: 'The coach took over', solution: 'Saw a solution' };
const EVENTS = { dealt: 'The deal', undone: 'Undo', redone: 'Redo', restarted: 'Restart' };

export function eventName(event: GameEvent, step: Step | null): string {
  if (event.type === 'helped') return HELP[event.kind];
  return event.type === 'moved' || event.type === 'shuffled' ? stepName(step ?? 'shuffle') : EVENTS[event.type];
}

export const replay = {
  title: 'Replay',
  sharedTitle: 'Shared game',
  solutionTitle: 'Solution',
  controls: 'Replay controls',
  first: 'First step',
  previousShuffle: 'Previous shuffle',
  previous: 'Previous step',
  play: 'Play',
  pause: 'Pause',
  next: 'Next step',
  nextShuffle: 'Next shuffle',
  last: 'Last step',
  speed: (speed: number) => `${number(speed)}×`,
  speedLabel: (speed: number) => `Speed ${number(speed)}×`,
  scrubber: 'Step',
  opening: EVENTS.dealt,
  place: (index: number, last: number) => `${number(index)} of ${number(last)}`,
  endings: { playing: '', stuck: '', won: 'Won', lost: 'Lost' },
  moves: 'Moves',
  mode: 'Show',
  modes: { line: 'Final line', history: 'As it happened' },
  branch: (step: Step, isFinal: boolean) => `${isFinal ? 'final line' : 'undone'}: ${stepName(step)}`,
  playFromHere: 'Play from here',
  playDeal: 'Play this deal yourself',
  practiceStarted: 'This is a practice game. The original is unchanged, and statistics leave this one out.',
  share: 'Share',
  missing: 'This game is not in this browser. It may have been deleted, or played on another device.',
  toHistory: 'Open the history',
  toImport: 'Paste or choose a game',
  solving: 'Looking for a line that wins this deal…',
  noSolution: 'No winning line was found. This deal may have none under these rules.',
  staleSolution: 'That solution was for a game that is no longer on the table.',
  solverFailed: 'The coach could not run. Your game is as you left it.',
};

/** The chance to win on either side of a step. */
export interface Swing {
  readonly from: number;
  readonly to: number;
}

const swing = ({ from, to }: Swing) => `${percent(from)} to ${percent(to)}`;
const NOTABLE_LUCK = 0.02;

export const review = {
  title: 'Review',
  working: 'Reviewing each move…',
  failed: 'The coach could not finish this review.',
  nothingPlayed: 'No move has been played yet.',
  graphTitle: 'Chance to win',
  graph: 'The chance to win, step by step',
  graphKey: 'In the graph, dots are costly moves and dashed lines are shuffles.',
  chance: (evaluation: Evaluation) => `${chanceText(evaluation)} ${evaluation.proven ? 'proven' : 'estimated'}`,
  costliest: 'Costliest moves',
  flawless: 'No move cost you anything worth noting.',
  summary: (mistakes: number) => `${counted(mistakes, 'costly move')} found.`,
  toWorst: 'Retry the worst',
  mistake: (index: number, step: Step, chance: Swing) =>
    `Step ${number(index + 1)}, ${stepName(step)}, cut the chance from ${swing(chance)}.`,
  shuffles: 'Luck in the shuffles',
  luck(index: number, chance: Swing) {
    const luck = chance.to - chance.from;
    const verdict =
      Math.abs(luck) < NOTABLE_LUCK ? 'cards as expected' : `${luck > 0 ? 'good' : 'bad'} luck, ${swing(chance)}`;
    return `Step ${number(index + 1)}: ${verdict}.`;
  },
  luckNote: 'A move is judged only on the cards you could see. What a shuffle brings is luck, not a mistake.',
  retry: 'Retry',
  ask: (step: Step) => `You ${step === 'shuffle' ? 'shuffled' : `played ${stepName(step)}`}. Find a better way.`,
  wrong: (step: Step) => `${stepName(step)} is not the best. Try another.`,
  right: (step: Step) => `Yes, ${stepName(step)} is as good as any.`,
  shuffle: 'Shuffle',
  showLine: 'Show the line',
  lineStep: (step: Step, index: number, count: number) =>
    `Better line, ${number(index + 1)} of ${number(count)}: ${stepName(step)}.`,
  lineEnd: (isWon: boolean) => (isWon ? 'The better line wins.' : 'The better line ends here.'),
  next: 'Next',
  done: 'Done',
};
