import { t } from '@lingui/core/macro';
import {
  type Answer,
  blocksGap,
  cellAt,
  endOf,
  type Move,
  movesIn,
  type Option,
  type Position,
  playMove,
  rowOf,
  runLengths,
} from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { exampleOf } from './model/examples.ts';
import type { LessonName } from './model/lessons.ts';
import { stuckRun } from './model/stuckRun.ts';

interface LessonText {
  readonly title: string;
  /** It is read before the first move of each puzzle. */
  readonly idea: string;
  /** It is read when the lesson is over. */
  readonly habit: string;
}

export const lessonText = (name: LessonName): LessonText =>
  ({
    leave: {
      title: t`Leave a card for now`,
      idea: t`Win from here. One card is needed where it is: let the next of its suit follow it first.`,
      habit: t`Before you move a card, see whether the next of its suit should follow it first.`,
    },
    leader: {
      title: t`Wait, then follow`,
      idea: t`Win from here. Do not follow a card that still has to move.`,
      habit: t`Before you follow a card, see whether it is about to move.`,
    },
    two: {
      title: t`Choose the 2`,
      idea: t`A 2 stays where you put it. Choose the one whose suit can grow from that gap, with no card stuck in its way.`,
      habit: t`Before you start a run, see which suit the cards after that gap let grow.`,
    },
    revive: {
      title: t`Revive a dead gap`,
      idea: t`Win from here. A King blocks a gap: let him follow his Queen before she moves.`,
      habit: t`When a gap is dead, look for a way to move the King that it follows.`,
    },
    plan: {
      title: t`Plan before you move`,
      idea: t`Win from here. Trace where each gap leads, and find the card that must wait.`,
      habit: t`Trace where each gap leads. Play the moves that block no card, and stop to think where one move rules out another.`,
    },
    level: {
      title: t`Keep the rows level`,
      idea: t`You will need a shuffle. First make your shortest run as long as you can.`,
      habit: t`Before a shuffle, make your shortest run as long as you can. A finished run takes its gap out of play.`,
    },
  })[name];

/** Why `card` was wrong, where `other` is the card whose move it ruled out. */
const trapTexts = (card: string, other: string) => ({
  leave: t`${card} left too soon: ${other} needed to follow it first.`,
  leader: t`${card} followed too soon: ${other} had to move first.`,
  two: t`A 2 stays where you put it, and that was the wrong gap for ${card}.`,
  revive: t`${other} had to follow ${card} first, to free the dead gap.`,
  plan: t`One move ruled out another: ${card} had to wait for a chain that ends with ${other}.`,
});

function wrongTwoText(position: Position, move: Move): string {
  const stuck = stuckRun(playMove(position, move), rowOf(move.to));
  const card = cardInSigns(move.card);
  if (!stuck) return trapTexts(card, card).two;
  const [last, blocker] = [cardInSigns(stuck.last), cardInSigns(stuck.blocker)];
  return t`With ${card} there, a run can get no further than ${last}: ${blocker} ends up in its way.`;
}

function shortRunText(position: Position, played: Answer, best: Answer): string | undefined {
  const [end, bestEnd] = [played, best].map(({ line }) => endOf(position, movesIn(line)));
  const runs = runLengths(end);
  const shortest = Math.min(...runs);
  if (shortest === 0 || shortest >= Math.min(...runLengths(bestEnd))) return undefined;
  const card = cardInSigns(end.cells[cellAt(runs.indexOf(shortest), shortest - 1)]);
  return t`Now your shortest run stops at ${card}, and it could have been longer.`;
}

/** A wrong move in the lesson's own words. There are none for a move that is wrong for another reason. */
export function lessonMistakeText(name: LessonName, position: Position, wrong: Option, best: Answer) {
  if (name === 'level') return shortRunText(position, wrong.answer, best);
  const { step, reason } = wrong;
  const ruledOut = reason?.first.at(-1);
  if (step === 'shuffle' || !reason || !ruledOut || ruledOut === 'shuffle') return undefined;
  const isNeeded = reason.code === 'needed-here';
  const fits = {
    leave: isNeeded,
    leader: reason.code === 'leader-first',
    two: reason.code === 'other-two',
    revive: isNeeded && blocksGap(position, ruledOut.card),
    plan: isNeeded && reason.first.length > 1,
  };
  if (name === 'two' && fits.two) return wrongTwoText(position, step);
  return fits[name] ? trapTexts(cardInSigns(step.card), cardInSigns(ruledOut.card))[name] : undefined;
}

/** One sentence for each stage of a lesson's example. */
export function exampleTexts(name: LessonName): string[] {
  const { start, stages } = exampleOf(name);
  const trap = stages[1][0].card;
  const [card, other] = [trap, name === 'leader' ? trap - 1 : trap + 1].map((one) => cardInSigns(one));
  const safe = cardInSigns(stages[2][0].card);
  const traps = trapTexts(card, other);
  const tempting = t`${card} can join its run, but is that wise?`;
  const instead = t`Instead, let ${other} follow ${card} first.`;
  const rest = t`The rest falls into place.`;
  return {
    leave: [tempting, traps.leave, instead, t`Only now does ${card} join its run.`, rest],
    leader: [
      t`${card} can follow ${other}, but is that wise?`,
      traps.leader,
      t`Instead, move ${other} first.`,
      t`That opens the way for ${other} to join its run.`,
      t`Only now does ${card} follow it.`,
      rest,
    ],
    two: [
      t`${card} can start a run here, but is that wise?`,
      wrongTwoText(start, stages[1][0]),
      t`Instead, put ${card} in the other gap.`,
      t`There each card makes room for the next of its suit.`,
      rest,
    ],
    revive: [tempting, traps.revive, instead, t`With the King gone, the dead gap takes a card again.`, rest],
    plan: [
      tempting,
      traps.plan,
      t`Instead, start with ${safe}, a safe move that is in no card’s way.`,
      t`Trace the chain: each move opens a gap for the next card.`,
      t`The chain ends with ${other}, which follows ${card} just in time.`,
      rest,
    ],
    level: [
      tempting,
      t`That leads to two finished runs, but leaves the shortest behind.`,
      instead,
      t`That opens the way for your shortest run to grow.`,
      t`The runs are level, and all four gaps stay in play after the shuffle.`,
    ],
  }[name];
}
