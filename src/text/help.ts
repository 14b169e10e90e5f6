import type { Rules } from '../rules/index.ts';
import { counted } from './format.ts';

function shuffleRule({ shuffles, early, gaps }: Rules): string {
  if (shuffles === 0) return 'There is no shuffle: when no move is left, the game is lost.';
  const when = early === 'yes' ? 'At any time' : 'When no move is left';
  const often =
    shuffles === 'unlimited' ? 'as often as you like' : shuffles === 1 ? 'once' : `up to ${counted(shuffles, 'time')}`;
  const where = gaps === 'random' ? 'the gaps fall at random' : 'a gap opens at the end of each run';
  const end = shuffles === 'unlimited' ? '' : ' With no move and no shuffle left, the game is lost.';
  return `${when} you may shuffle, ${often}. Runs stay, the other cards are dealt again, and ${where}.${end}`;
}

function twosRule({ suits, twos }: Rules, start: string): string {
  if (suits === 'aces')
    return `An Ace fixes each row’s suit, so a gap at the ${start} of a row takes only that suit’s 2.`;
  const after = twos === 'free' ? 'It may later move to another row’s first place.' : 'Once there, it is locked.';
  return `A gap at the ${start} of a row takes any 2. ${after}`;
}

export const help = {
  rulesTitle: (name: string) => `How to play ${name === 'Custom' ? 'your rules' : name}`,
  goal: (turned: boolean) =>
    `Put each of the four rows in order, 2 to King in one suit.${turned ? ' On this screen the rows run from top to bottom.' : ''}`,
  rules(rules: Rules, turned: boolean): string[] {
    const [beside, start] = turned ? ['below', 'top'] : ['right of', 'start'];
    return [
      `A gap takes the next card in the suit: the gap ${beside} 7♠ takes 8♠. Tap the card or the gap, or drag the card there.`,
      twosRule(rules, start),
      `A gap ${beside} a King, or ${beside} another gap, is dead. It comes alive when its neighbour changes.`,
      `A run is a 2 at the ${start} of a row and the 3, 4, 5… of its suit that follow it.`,
      shuffleRule(rules),
    ];
  },
  lesson: 'Take the one-minute lesson',
  marksTitle: 'Marks on the board',
  marks: {
    movable: 'This card can move.',
    risky: 'It can move, but would leave a dead gap.',
    run: 'It is in a run, and safe from shuffles.',
    wanted: 'This gap takes the card shown.',
    afterKing: 'Dead: it follows a King.',
    afterGap: 'Dead until the gap before it is filled.',
  },
  finding:
    'Point at a card, or hold it, to mark the cards before (−1) and after (+1) it. Do the same on a gap to number the chain of moves it sets off.',
  strategyTitle: 'Strategy',
  strategy: [
    ['Place 2s early.', 'No run grows until its 2 is down.'],
    ['Trace the chain before moving.', 'Each move opens a gap. See what that gap takes, and the one after.'],
    ['Keep gaps from landing after Kings.', 'Each dead gap takes a quarter of your choices.'],
    ['Scan the whole board before shuffling.', 'Undo is free, and another order of moves may go further.'],
    [
      'A run is permanent progress.',
      'Still, four even runs leave a better chance than two finished rows and two bare ones.',
    ],
  ],
  familyTitle: 'One game, many names',
  family: 'Gaps, Montana, Spaces, Blue Moon and Addiction are one family. They differ only in these rules:',
  coachTitle: 'The coach',
  coach:
    'Hint searches the position for a win, and otherwise for the best chance after the shuffle. It never sees a coming shuffle. Review shows which moves cost the most, and lets you try them again.',
  licences: 'Licences',
};

export const lesson = {
  progress: (step: number, count: number) => `${step} of ${count}`,
  fill: (turned: boolean) =>
    `A gap takes the next card in the suit. The gap ${turned ? 'below' : 'after'} 7♠ takes 8♠: tap it.`,
  notYet: 'That is a legal move, but first tap 8♠.',
  dead: (turned: boolean) => `These gaps are dead: nothing goes ${turned ? 'below' : 'after'} a King or another gap.`,
  two: (turned: boolean) => `A gap at the ${turned ? 'top' : 'start'} of a row takes any 2. Tap it, then choose one.`,
  run: 'Your 2 starts a run. Add its 3. You win when all four rows run from 2 to King.',
  shuffle: 'Every gap is dead, so shuffle. Your run stays, and the other cards are dealt again.',
  done: 'That is the whole game. Undo is always free, and Hint asks the coach.',
  next: 'Next',
  shuffleNow: 'Shuffle',
  play: 'Play',
};
