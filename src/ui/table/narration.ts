import { currentNode, type Game, lastEvent, movesTo, positionOf } from '../../game/index.ts';
import {
  finishingLine,
  gapNeed,
  type Position,
  phaseOf,
  runLengths,
  type Step,
  shufflesLeft,
} from '../../rules/index.ts';
import { board } from '../../text/board.ts';
import { table as text } from '../../text/table.ts';

/** What there is to say of a game's phase, if anything. */
export function phaseText(game: Game, showClock: boolean): string {
  const position = positionOf(game);
  switch (phaseOf(position)) {
    case 'playing':
      return finishingLine(position) ? text.canFinish : '';
    case 'stuck':
      return text.stuck(
        runLengths(position).reduce((a, b) => a + b),
        shufflesLeft(position),
      );
    case 'lost':
      return text.lost;
    case 'won':
      return text.won(movesTo(currentNode(game)), showClock ? lastEvent(game).clock : null);
  }
}

export function stepText(before: Position, step: Step, after: Position, turned: boolean): string {
  if (step === 'shuffle') return text.shuffled(shufflesLeft(after));
  const gap = before.cells.indexOf(step.card);
  return `${board.moved(step)} ${board.newGap(gap, gapNeed(after, gap), turned)}`;
}

/** What the last event did to the board, in one announcement. */
export function changeText(before: Game, game: Game, turned: boolean): string {
  const { step, position } = currentNode(game);
  if (lastEvent(game).type !== 'undone')
    return step ? stepText(positionOf(before), step, position, turned) : text.restarted;
  const undone = currentNode(before).step;
  if (undone === null) return text.undoneRestart;
  return undone === 'shuffle' ? text.undoneShuffle : text.undone(undone.card, position.cells.indexOf(undone.card));
}
