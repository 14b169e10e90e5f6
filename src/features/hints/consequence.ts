import { t } from '@lingui/core/macro';
import {
  type Answer,
  type Card,
  evaluationOf,
  MOST_MOVES_AHEAD,
  type Move,
  movesIn,
  type Position,
  reasonAgainst,
  shufflesLeft,
} from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { chanceText, hasEndlessShuffles } from '../../text/chances.ts';
import { number, sentences } from '../../text/format.ts';
import { stepName } from '../../text/steps.ts';
import { drawing } from '../../ui/board/drawing.tsx';
import { placed, type Remark } from '../../ui/board/useRemarks.ts';
import type { Temptation } from './model/tempting.ts';
import { playOut } from './playOut.ts';

// What a costly move would lose, played out as far as the moment when it hurts.

interface Outcome {
  /** The costly move and those after it. */
  readonly moves: readonly Move[];

  readonly words: (turned: boolean) => string;
}

function outcomeOf({ step, reason }: Temptation): Outcome {
  const [card, first] = [cardInSigns(step.card), movesIn(reason?.first ?? [])];
  const ruledOut = first[first.length - 1];
  if (reason?.code === 'shuffle-now' || !ruledOut) {
    return { moves: [step], words: () => t`If ${card} moves now, the shuffle starts from worse runs.` };
  }
  const other = cardInSigns(ruledOut.card);
  if (reason?.code === 'leader-first') {
    const words = () => t`If ${card} follows ${other} now, it is left behind when ${other} moves.`;
    return { moves: [step, ...first], words };
  }
  if (reason?.code === 'needed-here') {
    const words = () => t`If ${card} moves now, ${other} misses its chance to follow it.`;
    return { moves: [step, ...first.slice(0, -1)], words };
  }
  if (ruledOut.card !== step.card) {
    return { moves: [step], words: () => t`If ${card} takes that gap, ${other} cannot have it.` };
  }
  function words(turned: boolean) {
    const move = stepName(step, turned);
    return t`${move} starts its run in a worse place.`;
  }
  return { moves: [step], words };
}

/** A costly move is proven to lose a win, or has been searched to the end. */
function lossText(position: Position, best: Answer, after: Answer): string {
  if (best.verdict === 'win') {
    return shufflesLeft(position) === 0 ? t`Then the game cannot be won.` : t`Then you cannot win without a shuffle.`;
  }
  const [from, to] = [best, after].map((answer) => chanceText(evaluationOf(answer)));
  if (hasEndlessShuffles(position) || from === to) return '';
  return t`Your chance falls from about ${from} to ${to}.`;
}

/** The shortest reason may come from another way to win, and want another 2 than the hint has just named. */
function inHintsTerms(position: Position, best: Answer, tempting: Temptation): Temptation {
  const own = tempting.reason?.code === 'other-two' && reasonAgainst(position, tempting.step, best.line);
  return own ? { ...tempting, reason: own } : tempting;
}

export function consequenceOf(position: Position, best: Answer, costly: Temptation, turned: boolean): Remark {
  const tempting = inHintsTerms(position, best, costly);
  const { moves, words } = outcomeOf(tempting);
  const cards = moves.map(({ card }) => card);
  const isShort = cards.length <= MOST_MOVES_AHEAD && new Set(cards).size === cards.length;
  const goal = movesIn(tempting.reason?.first ?? []).at(-1);
  const isRuledOut = tempting.reason?.code !== 'shuffle-now';
  const drawn = drawing(position, { goal: isRuledOut ? goal : undefined, wrong: tempting.step }, turned);
  const marks = new Map(drawn.marks);
  // These are marked as wrong, so that nobody takes the numbers for advice.
  function mark(card: Card, badge: string) {
    const cell = position.cells.indexOf(card);
    marks.set(cell, { ...marks.get(cell), kind: 'wait', badge });
  }
  if (isShort && cards.length > 1) for (const [place, card] of cards.entries()) mark(card, number(place + 1));

  return {
    ...placed(turned, (isTurned) => sentences(words(isTurned), lossText(position, best, tempting.answer))),
    ...drawn,
    marks,
    actions: [{ label: t`Show me`, run: () => playOut(position, moves) }],
  };
}
