import { t } from '@lingui/core/macro';
import { type Game, lastEvent, NO_TIME, perform, positionOf, startGame } from '../../game/index.ts';
import type { Services } from '../../play/services.ts';
import { type Position, type Setup, sameSetup, setupOf } from '../../rules/index.ts';
import { makeGameFragment, type ReadError, setupFrom } from '../../share/index.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { draftOf } from './model/draft.ts';
import { looksLike } from './model/likeness.ts';
import { changeDraft, writeNotes } from './model/notes.ts';

// The ways to the analysis board, and what they cost the game in progress.

/** A position's link is a game link with a board and no steps. */
export const positionFragment = (setup: Setup): string =>
  makeGameFragment(startGame('', { type: 'dealt', ...setupOf(setup), origin: 'shared', ...NO_TIME }));

export function analyse(setup: Setup, services: Services): void {
  writeNotes(services, { tried: undefined });
  go(href('analysis', positionFragment(setup)));
}

/** A board that was refused only for a double or missing card can be mended in the editor. */
export const mendableIn = (error: ReadError): Position | undefined =>
  error.code === 'bad-board' && error.cause.code === 'wrong-cards' ? error.cause.read : undefined;

export function editPosition(position: Position, services: Services): void {
  changeDraft(draftOf(position), services);
  go(href('analysis'));
}

const HINT = { type: 'help', kind: 'hint' } as const;

const mayStillCount = ({ origin, win, help }: Game) => origin !== 'shared' && !win && !help.includes('hint');

function countAsHint({ table, notices }: Services): void {
  table.record(HINT);
  notices.show({ key: 'analysis', lasts: 'moment', text: t`This is the game on your table, so it counts as a hint.` });
}

/** However a position of the game on the table got here, even card by card, its analysis is help. */
export function noteAnalysed(analysed: Position, services: Services): void {
  const game = services.table.current();
  const isSeen = ({ position }: Game['nodes'][number]) =>
    position.cells.every((card, cell) => card === analysed.cells[cell]);
  if (mayStillCount(game) && (game.nodes.some(isSeen) || looksLike(analysed, positionOf(game)))) countAsHint(services);
}

/** An unfinished game in the library can still be resumed, so it is marked too. */
async function countInStored(game: Game, { library }: Services): Promise<void> {
  const helped = perform(game, HINT, lastEvent(game));
  if (helped.ok && (await library.openStored(game.id)).status === 'whole') await library.merge([helped.value]);
}

/** From a step of a replay, which may be of the deal on the table, or of another of the player's games. */
export function analyseStep(game: Game, position: Position, services: Services): void {
  const playing = services.table.current();
  if (mayStillCount(playing) && sameSetup(playing, game)) countAsHint(services);
  // A failure of storage must not keep the board shut.
  if (game.id !== playing.id && mayStillCount(game)) countInStored(game, services).catch(() => {});
  analyse(setupFrom(position), services);
}
