import { t } from '@lingui/core/macro';
import {
  cardsHome,
  columnOf,
  type Move,
  type Position,
  playMove,
  type Reason,
  rowOf,
  runLength,
  shapeOf,
} from '../rules/index.ts';
import { cardInSigns } from './cards.ts';
import { chanceText } from './chances.ts';
import { sentences } from './format.ts';

// Why a move is better left unplayed before an early shuffle. `end` is the board that the better line shuffles.

/** What the move changes about the shuffle. */
function effectText(end: Position, move: Move): string {
  const [card, moved] = [cardInSigns(move.card), playMove(end, move)];
  const gained = cardsHome(moved) - cardsHome(end);
  if (gained < 0) return t`Moving ${card} breaks up a run. Shuffle with it where it is.`;
  if (gained === 0) return t`The coach would shuffle with ${card} where it is.`;
  const gapsFollowRuns = end.rules.gaps === 'after-run';
  if (gapsFollowRuns && runLength(moved, rowOf(move.to)) === shapeOf(end.rules).fullRun) {
    return t`Leave ${card} out: a full run’s gap is dead after the shuffle.`;
  }
  if (gapsFollowRuns && columnOf(move.to) === 0 && !end.rowSuits) {
    return t`Leave ${card} out: the shuffle keeps that gap open for any 2.`;
  }
  return t`Let ${card} be shuffled: a longer run is not always better.`;
}

function chancesText(chances: Reason['shuffleChances']): string {
  if (!chances || chances.without <= chances.with) return '';
  const [better, worse] = [chances.without, chances.with].map((chance) => chanceText({ chance, proven: false }));
  return better === worse ? '' : t`That shuffle wins about ${better}, or ${worse} after the move.`;
}

export const shuffleNowText = (end: Position, move: Move, chances: Reason['shuffleChances']): string =>
  sentences(effectText(end, move), chancesText(chances));
