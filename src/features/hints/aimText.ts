import { plural, t } from '@lingui/core/macro';
import { type Move, rankOf, type Step, TWO } from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { sentences } from '../../text/format.ts';
import { firstNames } from '../../text/reasons.ts';
import { stepName } from '../../text/steps.ts';
import type { Aim } from './model/aims.ts';

// What a hint aims for, and the way there. An aim has at most three moves before its own.

const lastOf = ({ way }: Aim): Move => way[way.length - 1];

function gainText(aim: Aim): string {
  const [card, count, payoff] = [cardInSigns(lastOf(aim).card), aim.way.length, cardInSigns(aim.payoff.card)];
  if (aim.isWaiting) return plural(count, { other: `${card} comes last of # moves, though it can move now.` });
  switch (aim.gain) {
    case 'home':
      if (aim.changesRows) {
        return plural(count, {
          1: `${card} can move to a better start now.`,
          other: `${card} can move to a better start in # moves.`,
        });
      }
      return rankOf(aim.payoff.card) === TWO
        ? plural(count, { 1: `${card} can start a run now.`, other: `${card} can start a run in # moves.` })
        : plural(count, { 1: `${card} can join its run now.`, other: `${card} can join its run in # moves.` });
    case 'clears-place':
      return plural(count, {
        1: `${card} can clear the place for ${payoff} now.`,
        other: `${card} can clear the place for ${payoff} in # moves.`,
      });
    case 'wakes-gap':
      return plural(count, {
        1: `${card} can revive a dead gap now.`,
        other: `${card} can revive a dead gap in # moves.`,
      });
    case 'parks-top':
      return plural(count, {
        1: `${card} can reach the far end now.`,
        other: `${card} can reach the far end in # moves.`,
      });
    case 'opens-row':
      return plural(count, {
        1: `${card} can make room for a 2 now.`,
        other: `${card} can make room for a 2 in # moves.`,
      });
    case 'frees':
      return plural(count, { 1: `Start with ${card}.`, other: `${card} can be played in # moves.` });
  }
}

function purposeText(aim: Aim): string {
  const payoff = cardInSigns(aim.payoff.card);
  if (aim.changesRows) return t`That helps ${payoff} move to a better start.`;
  return rankOf(aim.payoff.card) === TWO ? t`That helps ${payoff} start a run.` : t`That helps ${payoff} join its run.`;
}

/** The aim, without the moves that lead to it. */
export function aimText(aim: Aim): string {
  return sentences(gainText(aim), aim.gain !== 'home' && aim.gain !== 'clears-place' && purposeText(aim));
}

/** What stands for an aim where the line has none. With a shuffle to come, that is no news of a loss. */
export const noAimText = (line: readonly Step[]): string =>
  line.includes('shuffle')
    ? t`The coach would put no more cards in place before the shuffle.`
    : t`The coach would put no more cards in place.`;

/** The moves that lead to the aim. */
export function wayText(aim: Aim | undefined, next: Move, turned: boolean): string {
  const move = stepName(next, turned);
  if (!aim) return t`Play ${move} next.`;
  const goal = lastOf(aim);
  const [card, count, [a, b, c]] = [cardInSigns(goal.card), aim.way.length - 1, firstNames(aim.way, turned)];
  if (aim.isWaiting) {
    return plural(count, {
      1: `Play ${a}, and only then ${card}.`,
      2: `Play ${a} and ${b}, and only then ${card}.`,
      other: `Play ${a}, ${b} and ${c}, and only then ${card}.`,
    });
  }
  if (aim.gain !== 'home') {
    const lead = plural(count, {
      0: `Play ${move}.`,
      1: `${a} opens the way for ${card}.`,
      2: `${a}, then ${b}, opens the way for ${card}.`,
      other: `${a}, ${b}, then ${c}, opens the way for ${card}.`,
    });
    return sentences(lead, count === 0 && purposeText(aim));
  }
  if (aim.changesRows) {
    const change = stepName(goal, turned);
    return plural(count, {
      0: `Play ${change}, away from its run.`,
      1: `${a} opens the way for ${change}, away from its run.`,
      2: `${a}, then ${b}, opens the way for ${change}, away from its run.`,
      other: `${a}, ${b}, then ${c}, opens the way for ${change}, away from its run.`,
    });
  }
  if (rankOf(goal.card) === TWO) {
    return plural(count, {
      0: `${move} starts a run.`,
      1: `${a} opens the way for ${card} to start a run.`,
      2: `${a}, then ${b}, opens the way for ${card} to start a run.`,
      other: `${a}, ${b}, then ${c}, opens the way for ${card} to start a run.`,
    });
  }
  return plural(count, {
    0: `${card} joins its run.`,
    1: `${a} opens the way for ${card} to join its run.`,
    2: `${a}, then ${b}, opens the way for ${card} to join its run.`,
    other: `${a}, ${b}, then ${c}, opens the way for ${card} to join its run.`,
  });
}
