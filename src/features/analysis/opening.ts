import { t } from '@lingui/core/macro';
import { type Game, NO_TIME, startGame } from '../../game/index.ts';
import type { Owners } from '../../play/choosing.ts';
import { type Position, type Setup, setupOf } from '../../rules/index.ts';
import { makeGameFragment, setupFrom } from '../../share/index.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { draftOf } from './model/draft.ts';
import { countStepAsHint } from './model/help.ts';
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

export const tellOfHint = (): void =>
  notices.show({ key: 'analysis', lasts: 'moment', text: t`This is the game on your table, so it counts as a hint.` });

/** From a step of a replay. */
export function analyseStep(owners: Owners, game: Game, position: Position): void {
  if (countStepAsHint(owners, game)) tellOfHint();
  analyse(setupFrom(position));
}
