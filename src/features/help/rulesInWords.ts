import { plural, select, t } from '@lingui/core/macro';
import { levelMatters, type Rules } from '../../rules/index.ts';
import { sentences } from '../../text/format.ts';
import { topName } from '../../text/rules.ts';

// The rules in force, for a board as it is drawn.

/** What sets these rules apart, in brief. */
export function rulesInBrief(rules: Rules): string {
  const { gaps, opening } = rules;
  const top = topName(rules);
  const limit = rules.shuffles === 'unlimited' ? 'unlimited' : 'limited';
  const count = rules.shuffles === 'unlimited' ? 0 : rules.shuffles;
  const early = rules.shuffles === 0 ? 'no' : rules.early;
  const twos = rules.suits === 'aces' ? 'aces' : rules.twos;
  const play = t`${select(limit, {
    unlimited: 'Unlimited shuffles',
    other: plural(count, { 0: 'No shuffle', one: '# shuffle', other: '# shuffles' }),
  })}${select(early, { yes: ' at any time', other: '' })}, ${select(twos, {
    aces: 'suits fixed by Aces',
    free: '2s may change rows',
    other: '2s lock in place',
  })}${select(gaps, { random: ', gaps fall at random', other: '' })}.`;
  return sentences(
    Boolean(rules.top) && t`Cards up to ${top}.`,
    play,
    opening === 'left' && t`The gaps start in front.`,
    gaps === 'end' && t`A shuffle puts the gaps at the far end.`,
    rules.fill === 'both' && t`Gaps fill from both sides.`,
  );
}

function twosRule({ suits, twos }: Rules, turned: boolean): string {
  if (suits === 'aces') {
    return turned
      ? t`An Ace fixes each column’s suit, so a gap at the top of a column takes only that suit’s 2.`
      : t`An Ace fixes each row’s suit, so a gap at the start of a row takes only that suit’s 2.`;
  }
  const gap = turned ? t`A gap at the top of a column takes any 2.` : t`A gap at the start of a row takes any 2.`;
  if (twos === 'locked') return `${gap} ${t`Once there, it is locked.`}`;
  return `${gap} ${turned ? t`It may later move to the top of another column.` : t`It may later move to another row’s first place.`}`;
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
  const effect = {
    random: t`Runs stay, the other cards are dealt again, and the gaps fall at random.`,
    'after-run': t`Runs stay, the other cards are dealt again, and a gap opens at the end of each run.`,
    end: t`Runs stay, the other cards are dealt again, and the gaps go to the far end.`,
  }[rules.gaps];
  const end = rules.shuffles === 'unlimited' ? [] : [t`With no move and no shuffle left, the game is lost.`];
  return [whenToShuffle(rules), effect, ...end].join(' ');
}

function runRule({ suits }: Rules, turned: boolean): string {
  if (suits === 'aces') {
    return turned
      ? t`A run is the 2 of the column’s own suit at its top, and the 3, 4, 5… that follow it.`
      : t`A run is the 2 of the row’s own suit at its start, and the 3, 4, 5… that follow it.`;
  }
  return turned
    ? t`A run is a 2 at the top of a column and the 3, 4, 5… of its suit that follow it.`
    : t`A run is a 2 at the start of a row and the 3, 4, 5… of its suit that follow it.`;
}

export function goalText(rules: Rules, turned: boolean): string {
  const top = topName(rules);
  const goal = turned
    ? t`Put each of the four columns in order from the top, 2 to ${select(top, { K: 'King', other: `${top}` })} in one suit.`
    : t`Put each of the four rows in order, 2 to ${select(top, { K: 'King', other: `${top}` })} in one suit.`;
  const start = turned
    ? t`The game starts with a gap at the top of each column.`
    : t`The game starts with a gap at the start of each row.`;
  return sentences(goal, Boolean(rules.top) && t`Higher cards are left out.`, rules.opening === 'left' && start);
}

function deadGapRule(rules: Rules, turned: boolean): string {
  const top = topName(rules);
  return turned
    ? t`A gap below ${select(top, { K: 'a King', other: `a ${top}` })}, or below another gap, is dead. It comes alive when its neighbour changes.`
    : t`A gap right of ${select(top, { K: 'a King', other: `a ${top}` })}, or right of another gap, is dead. It comes alive when its neighbour changes.`;
}

function bothSidesRule(turned: boolean): string {
  return sentences(
    turned
      ? t`A gap also takes the card that comes before the one below it: the gap above 9♠ takes 8♠. At the top only a 2 goes.`
      : t`A gap also takes the card that comes before the one on its right: the gap left of 9♠ takes 8♠. A row’s first place takes only a 2.`,
    t`Moves can go back and forth, so you may give up when you see no way on.`,
  );
}

type Advice = readonly [advice: string, reason: string];

/** Only advice that has been measured to win more games. The figures are in docs/coach.md. */
export function strategyFor(rules: Rules): Advice[] {
  const top = topName(rules);
  const lookAhead: Advice = [
    t`Look ahead before you move.`,
    sentences(
      t`Each move opens a gap. See what that gap takes, and the one after.`,
      t`Undo is free, and another order of moves may go further.`,
    ),
  ];
  const liveGaps: Advice = [
    t`Keep gaps from landing after ${select(top, { K: 'a King', other: `a ${top}` })}.`,
    t`Such a gap is dead, so try your other moves first.`,
  ];
  const levelRuns: Advice = [
    t`Keep the runs level.`,
    sentences(
      t`Before a shuffle, make your shortest run as long as you can. Then place all the cards you can without finishing a run.`,
      t`A finished run takes its gap out of play.`,
    ),
  ];
  const freeTwos: Advice = [
    t`A run lasts while its 2 stays.`,
    t`Moving that 2 away breaks the run, so do it only to gain more.`,
  ];
  // Nothing has been measured with gaps that fill from both sides, where a King kills no gap.
  if (rules.fill) return [lookAhead];
  return [
    lookAhead,
    liveGaps,
    ...(levelMatters(rules) ? [levelRuns] : []),
    ...(rules.twos === 'free' && rules.suits === 'any' ? [freeTwos] : []),
  ];
}

export const rulesInWords = (rules: Rules, turned: boolean): string[] => [
  turned
    ? t`A gap takes the next card in the suit: the gap below 5♠ takes 6♠. Tap the card or the gap, or drag the card there.`
    : t`A gap takes the next card in the suit: the gap right of 5♠ takes 6♠. Tap the card or the gap, or drag the card there.`,
  twosRule(rules, turned),
  rules.fill ? bothSidesRule(turned) : deadGapRule(rules, turned),
  runRule(rules, turned),
  shuffleRule(rules),
];
