import { plural, t } from '@lingui/core/macro';
import type { Rules } from '../../rules/index.ts';

// The rules in force, for a board as it is drawn.

function twosRule({ suits, twos }: Rules, turned: boolean): string {
  if (suits === 'aces') {
    return turned
      ? t`An Ace fixes each row’s suit, so a gap at the top of a row takes only that suit’s 2.`
      : t`An Ace fixes each row’s suit, so a gap at the start of a row takes only that suit’s 2.`;
  }
  const gap = turned ? t`A gap at the top of a row takes any 2.` : t`A gap at the start of a row takes any 2.`;
  return `${gap} ${twos === 'free' ? t`It may later move to another row’s first place.` : t`Once there, it is locked.`}`;
}

function whenToShuffle({ shuffles, early }: Rules): string {
  if (shuffles === 'unlimited') {
    return early === 'yes'
      ? t`At any time you may shuffle, as often as you like.`
      : t`When no move is left you may shuffle, as often as you like.`;
  }
  return early === 'yes'
    ? t`At any time you may shuffle, ${plural(shuffles, { 1: 'once', other: 'up to # times' })}.`
    : t`When no move is left you may shuffle, ${plural(shuffles, { 1: 'once', other: 'up to # times' })}.`;
}

function shuffleRule(rules: Rules): string {
  if (rules.shuffles === 0) return t`There is no shuffle: when no move is left, the game is lost.`;
  const effect =
    rules.gaps === 'random'
      ? t`Runs stay, the other cards are dealt again, and the gaps fall at random.`
      : t`Runs stay, the other cards are dealt again, and a gap opens at the end of each run.`;
  const end = rules.shuffles === 'unlimited' ? [] : [t`With no move and no shuffle left, the game is lost.`];
  return [whenToShuffle(rules), effect, ...end].join(' ');
}

export function goalText(turned: boolean): string {
  const goal = t`Put each of the four rows in order, 2 to King in one suit.`;
  return turned ? `${goal} ${t`On this screen the rows run from top to bottom.`}` : goal;
}

export const rulesInWords = (rules: Rules, turned: boolean): string[] => [
  turned
    ? t`A gap takes the next card in the suit: the gap below 7♠ takes 8♠. Tap the card or the gap, or drag the card there.`
    : t`A gap takes the next card in the suit: the gap right of 7♠ takes 8♠. Tap the card or the gap, or drag the card there.`,
  twosRule(rules, turned),
  turned
    ? t`A gap below a King, or below another gap, is dead. It comes alive when its neighbour changes.`
    : t`A gap right of a King, or right of another gap, is dead. It comes alive when its neighbour changes.`,
  turned
    ? t`A run is a 2 at the top of a row and the 3, 4, 5… of its suit that follow it.`
    : t`A run is a 2 at the start of a row and the 3, 4, 5… of its suit that follow it.`,
  shuffleRule(rules),
];
