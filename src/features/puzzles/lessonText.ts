import { t } from '@lingui/core/macro';
import type { LessonName } from './model/lessons.ts';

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
      idea: t`A card that can move may be needed where it is. Let the next card of its suit come behind it first.`,
      habit: t`Before you move a card, look whether the next one of its suit could come behind it where it is.`,
    },
    leader: {
      title: t`Let the leader move first`,
      idea: t`A card that is about to move is a poor one to follow. Let it move first, and follow it to its new place.`,
      habit: t`Before you put a card behind another, look whether that one is about to move.`,
    },
    two: {
      title: t`Choose the 2`,
      idea: t`A 2 stays where you put it. Choose the one whose suit can grow from that gap, with no card stuck in its way.`,
      habit: t`Before you start a run, look which suit the cards beside that gap can build.`,
    },
    revive: {
      title: t`Revive a dead gap`,
      idea: t`A gap behind a King is dead only while the King stays. Put its Queen where the King can follow her.`,
      habit: t`When a gap is dead, look for a way to move the King in front of it.`,
    },
    shuffle: {
      title: t`Prepare for the shuffle`,
      idea: t`You will need a shuffle, which keeps only the runs. Put as many cards in place as you can.`,
      habit: t`When you cannot win without a shuffle, count only the cards that can still join a run.`,
    },
  })[name];
