import { type Game, lineTo, type NodeId } from '../../../game/index.ts';
import type { Table } from '../../../play/table.ts';

// The ways from watching to the table. Each starts a game of its own, and leaves the one watched as it is.

export const playFromStart = (table: Table, game: Game): void => table.open(game, { afresh: true });

export const playFromHere = (table: Table, game: Game, node: NodeId): void => table.practise(game, lineTo(game, node));
