import { type Game, type NodeId, pathTo } from './game.ts';

/** `line` is one line of play. `history` is every event as it happened, undos included. */
export type TimelineMode = 'line' | 'history';

/** The frames of a replay. Each is a node that is already folded, so seeking costs the same anywhere. */
export interface Timeline {
  readonly mode: TimelineMode;
  /** Where the line of the game's result ends. */
  readonly final: NodeId;
  readonly frames: readonly NodeId[];
  /** The frames just after a shuffle. */
  readonly shuffles: readonly number[];
}

const indexesWhere = (frames: readonly NodeId[], test: (node: NodeId, index: number) => boolean) =>
  frames.flatMap((node, index) => (test(node, index) ? [index] : []));

export function lineTimeline(game: Game, final: NodeId, end = final): Timeline {
  const frames = pathTo(game, end);
  return { mode: 'line', final, frames, shuffles: indexesWhere(frames, (node) => game.nodes[node].step === 'shuffle') };
}

export function historyTimeline(game: Game, final: NodeId): Timeline {
  const shuffles = indexesWhere(game.trail, (_, index) => game.events[index].type === 'shuffled');
  return { mode: 'history', final, frames: game.trail, shuffles };
}

/** The line through a node: the final line if the node is on it, or else the one last played from there. */
export function timelineThrough(game: Game, final: NodeId, node: NodeId): Timeline {
  const line = lineTimeline(game, final);
  if (line.frames[game.nodes[node].depth] === node) return line;
  let end = node;
  for (let next: NodeId | undefined = node; next !== undefined; next = game.nodes[end].children.at(-1)) end = next;
  return lineTimeline(game, final, end);
}
