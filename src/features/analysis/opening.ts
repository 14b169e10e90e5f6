import { NO_TIME, startGame } from '../../game/index.ts';
import { type Position, type Setup, setupOf } from '../../rules/index.ts';
import { makeGameFragment } from '../../share/index.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { draftOf } from './model/draft.ts';
import { bringDraft, writeNotes } from './notes.ts';

// The ways to the analysis board.

/** A position's link is a game link with a board and no steps. */
export const positionFragment = (setup: Setup): string =>
  makeGameFragment(startGame('', { type: 'dealt', ...setupOf(setup), origin: 'shared', ...NO_TIME }));

export function analyse(setup: Setup): void {
  writeNotes({ tried: undefined });
  go(href('analysis', positionFragment(setup)));
}

export function editPosition(position: Position): void {
  bringDraft(draftOf(position));
  go(href('analysis'));
}
