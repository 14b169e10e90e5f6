import { t } from '@lingui/core/macro';
import { currentNode, type Game, positionOf } from '../../game/index.ts';
import { gameSetAside } from '../../library/counting.ts';
import { settings } from '../../platform/settings.ts';
import type { Owners } from '../../play/choosing.ts';
import type { Table } from '../../play/table.ts';
import { cardInSigns } from '../../text/cards.ts';
import { cellsOf, marksOf } from '../../ui/board/marks.ts';
import type { Remark } from '../../ui/board/useRemarks.ts';
import type { Action } from '../../ui/kit/buttons.tsx';
import { isLesson, LESSON } from './model/deals.ts';
import { leaveLesson, type Topic, topicAt } from './model/lesson.ts';

// What the lesson says, on the table and at its end.

function topicText(topic: Topic, turned: boolean): string {
  switch (topic.name) {
    case 'follow': {
      const [card, before] = [topic.move.card, topic.move.card - 1].map((one) => cardInSigns(one));
      return turned
        ? t`A gap takes the next card of the suit. Tap ${card} to move it below ${before}.`
        : t`A gap takes the next card of the suit. Tap ${card} to move it after ${before}.`;
    }
    case 'run':
      return turned
        ? t`Build each column from 2 to 7 in one suit. That is a run. Tap a card that fits a gap.`
        : t`Build each row from 2 to 7 in one suit. That is a run. Tap a card that fits a gap.`;
    case 'two': {
      const card = cardInSigns(topic.move.card);
      return turned
        ? t`A gap at the top takes a 2. Tap ${card} to start a run.`
        : t`A gap at the start of a row takes a 2. Tap ${card} to start a run.`;
    }
    case 'dead':
      return t`No card follows a 7, so that gap is dead. Go on with the others.`;
    case 'waiting':
      return t`A gap that follows a gap has to wait. Go on with the others.`;
    case 'shuffle':
      return t`No card follows a 7, so every gap is dead. Tap Shuffle: your runs stay.`;
    case 'go-on':
      return t`Each move opens a new gap. Fill all four runs to win.`;
  }
}

function wayOut(owners: Owners, otherwise: string): Action {
  const hasGame = gameSetAside(owners.library.listing.get().listing?.games ?? [], LESSON.deal);
  return { label: hasGame ? t`Go on with my game` : otherwise, run: () => leaveLesson(owners) };
}

export function guide(owners: Owners, game: Game, turned: boolean): Remark | undefined {
  const topic = isLesson(game) ? topicAt(currentNode(game)) : undefined;
  if (!topic) return undefined;
  const move = 'move' in topic ? marksOf('hint', cellsOf(positionOf(game), topic.move)) : undefined;
  return {
    text: topicText(topic, turned),
    tone: 'hint',
    marks: 'gaps' in topic ? marksOf('chosen', topic.gaps) : move,
    actions: [wayOut(owners, t`Skip lesson`)],
    isPlain: true,
  };
}

/** What the result says and offers in place of a review. */
export const lessonEnding = (owners: Owners): { text: string; next: Action } => ({
  text: t`Now you know the rules. The full game goes up to King, and has 3 shuffles.`,
  next: wayOut(owners, t`Play a full game`),
});

export function noteLessonDone(table: Table): void {
  table.game.on('played', ({ game, phase }) => {
    if (phase === 'won' && isLesson(game)) settings.replace({ ...settings.get(), lessonDone: true });
  });
}
