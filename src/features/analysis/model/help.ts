import { type Game, type GameNode, lastEvent, perform, positionOf } from '../../../game/index.ts';
import type { Library } from '../../../library/library.ts';
import type { Owners } from '../../../play/choosing.ts';
import type { Table } from '../../../play/table.ts';
import { columnOf, GAP, isInRun, type Position, sameSetup, shapeOf } from '../../../rules/index.ts';

// What analysis costs a game that is still open. Each function tells whether the game on the table was marked.

/** Fewer loose cards than these could stand alike by chance. */
const FEWEST_ALIKE = 10;
const SHARE_ALIKE = 0.75;

/** Whether two boards differ by no more than a few moves, or by the order of their rows. */
function looksLike(position: Position, other: Position): boolean {
  const { cells, rules } = position;
  // Runs look the same in every game, so only the other cards tell.
  const loose = shapeOf(rules).cells.filter((cell) => cells[cell] !== GAP && !isInRun(position, cell));
  const alike = loose.filter((cell) => columnOf(other.cells.indexOf(cells[cell])) === columnOf(cell));
  return alike.length >= Math.max(FEWEST_ALIKE, loose.length * SHARE_ALIKE);
}

const HINT = { type: 'help', kind: 'hint' } as const;

const mayStillCount = ({ origin, win, help }: Game) => origin !== 'shared' && !win && !help.includes('hint');

/** However a position of the game on the table got here, even card by card, its analysis is help. */
export function countPositionAsHint(table: Table, analysed: Position): boolean {
  const game = table.current();
  const isSeen = ({ position }: GameNode) => position.cells.every((card, cell) => card === analysed.cells[cell]);
  const counts = mayStillCount(game) && (game.nodes.some(isSeen) || looksLike(analysed, positionOf(game)));
  if (counts) table.record(HINT);
  return counts;
}

/** An unfinished game in the library can still be resumed, so it is marked too. */
async function countInStored(library: Library, game: Game): Promise<void> {
  const helped = perform(game, HINT, lastEvent(game));
  if (helped.ok && (await library.openStored(game.id)).status === 'whole') await library.merge([helped.value]);
}

/** A replay may be of the deal on the table, or of another of the player's games. */
export function countStepAsHint({ table, library }: Owners, game: Game): boolean {
  const playing = table.current();
  const counts = mayStillCount(playing) && sameSetup(playing, game);
  if (counts) table.record(HINT);
  // A failure of storage must not keep the board shut.
  if (game.id !== playing.id && mayStillCount(game)) countInStored(library, game).catch(() => {});
  return counts;
}
