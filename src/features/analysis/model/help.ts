import { type GameNode, positionOf, type Summary, summaryCells } from '../../../game/index.ts';
import type { Owners } from '../../../play/choosing.ts';
import { listingOrNone } from '../../../play/knownListing.ts';
import { type Card, columnOf, GAP, isInRun, type Position, type Setup, shapeOf } from '../../../rules/index.ts';

// Which of the player's deals a position belongs to, however it got here, even card by card. Its analysis is help there.

/** Fewer loose cards than these could stand alike by chance. */
const FEWEST_ALIKE = 10;
const SHARE_ALIKE = 0.75;

/** Whether two boards differ by no more than a few moves, or by the order of their rows. */
function looksLike(position: Position, other: readonly Card[]): boolean {
  const { cells, rules } = position;
  // Runs look the same in every game, so only the other cards tell.
  const loose = shapeOf(rules).cells.filter((cell) => cells[cell] !== GAP && !isInRun(position, cell));
  const alike = loose.filter((cell) => columnOf(other.indexOf(cells[cell])) === columnOf(cell));
  return alike.length >= Math.max(FEWEST_ALIKE, loose.length * SHARE_ALIKE);
}

/** Reading every game would take too long, so older ones are known only by the board that they were left at. */
const RECENT_GAMES = 20;

/** Resolves to a function that gives the deal which a position is from, if it is one of the player's. */
export async function dealFinder({
  table,
  library,
}: Owners): Promise<(analysed: Position) => Promise<Setup | undefined>> {
  const own = (await listingOrNone(library))?.games.filter(({ origin }) => origin !== 'shared') ?? [];
  const open = async ({ id }: Summary) => (await library.open(id).catch(() => undefined))?.game;
  const recent = [table.current(), ...(await Promise.all(own.slice(0, RECENT_GAMES).map(open)))];
  return async (analysed) => {
    const isSame = ({ position }: GameNode) => position.cells.every((card, cell) => card === analysed.cells[cell]);
    const found = recent.find(
      (game) => game && (game.nodes.some(isSame) || looksLike(analysed, positionOf(game).cells)),
    );
    const older = found ? undefined : own.find((game) => looksLike(analysed, summaryCells(game)));
    return older ? open(older) : found;
  };
}
