import { type Phase, type Position, phaseOf, type Setup, type Step } from '../rules/index.ts';
import type { GameEvent, HelpKind, Origin } from './events.ts';

/** An index into `Game.nodes`. */
export type NodeId = number;
export const ROOT: NodeId = 0;

/** A position in the tree of all lines played. */
export interface GameNode {
  readonly position: Position;
  /** The step that led here, and the node it was played from. Both are `null` at the root. */
  readonly step: Step | null;
  readonly parent: NodeId | null;
  /** The child last played comes last: it is the one that redo follows. */
  readonly children: readonly NodeId[];
  /** Steps from the root, moves and shuffles alike. */
  readonly depth: number;
  /** A hash of the setup and the line up to here. */
  readonly fingerprint: number;
}

/** An event that left the game won or lost. */
export interface Ending {
  readonly event: number;
  readonly attempt: number;
  /** No undo or restart came before it. */
  readonly isStraight: boolean;
}

/** The fold of a game's events. */
export interface Game extends Setup {
  readonly id: string;
  readonly origin: Origin;
  readonly events: readonly GameEvent[];
  readonly nodes: readonly GameNode[];
  /** Where the cursor stood after each event. The last entry is the board on the table. */
  readonly trail: readonly NodeId[];
  /** The attempt on the table. One runs from the deal or a restart to the next restart, and the first is 0. */
  readonly attempt: number;
  readonly restarts: number;
  /** The latest restart, for as long as it can be undone or redone, with the attempt on its other side. */
  readonly restart: { readonly from: NodeId; readonly undone: boolean; readonly attempt: number } | null;
  readonly tookBack: boolean;
  /** The player has given up on the board as it stands. Undo takes that back, as it does a move. */
  readonly hasResigned: boolean;
  /** The first event of each kind of help. */
  readonly help: Readonly<Partial<Record<HelpKind, number>>>;
  readonly endings: readonly Ending[];
}

export const cursorOf = (game: Game): NodeId => game.trail[game.trail.length - 1];
export const currentNode = (game: Game): GameNode => game.nodes[cursorOf(game)];
export const positionOf = (game: Game): Position => currentNode(game).position;
export const phaseIn = (game: Game): Phase => (game.hasResigned ? 'lost' : phaseOf(positionOf(game)));
export const lastEvent = (game: Game): GameEvent => game.events[game.events.length - 1];
export const movesTo = (node: GameNode): number => node.depth - node.position.shufflesUsed;
export const isTouched = (game: Game): boolean => game.nodes.length > 1;

export function undoTarget(game: Game): NodeId | null {
  const { restart } = game;
  if (game.hasResigned) return cursorOf(game);
  return currentNode(game).parent ?? (restart && !restart.undone ? restart.from : null);
}

export function redoTarget(game: Game): NodeId | null {
  if (game.hasResigned) return null;
  if (game.restart?.undone && game.restart.from === cursorOf(game)) return ROOT;
  return currentNode(game).children.at(-1) ?? null;
}

/** The nodes from the root to `end`, both included. */
export function pathTo(game: Game, end: NodeId = cursorOf(game)): NodeId[] {
  const path: NodeId[] = [];
  for (let id: NodeId | null = end; id !== null; id = game.nodes[id].parent) path.push(id);
  return path.reverse();
}

/** The line of play that leads to `end`, without undone branches. */
export const lineTo = (game: Game, end: NodeId = cursorOf(game)): Step[] =>
  pathTo(game, end).flatMap((id) => game.nodes[id].step ?? []);

/** The positions along that line: one more than its steps. */
export const positionsTo = (game: Game, end: NodeId = cursorOf(game)): Position[] =>
  pathTo(game, end).map((id) => game.nodes[id].position);
