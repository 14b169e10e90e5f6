import {
  formatStep,
  isWon,
  parseMove,
  phaseOf,
  playStep,
  resolveMove,
  type Step,
  sameStep,
  setupOf,
  shufflesLeft,
  startOf,
} from '../rules/index.ts';
import type { Dealt, GameEvent, PlayEvent } from './events.ts';
import {
  currentNode,
  cursorOf,
  type Ending,
  type Game,
  type GameNode,
  type NodeId,
  positionOf,
  ROOT,
  redoTarget,
  undoTarget,
} from './game.ts';
import { hash, setupKey } from './hash.ts';

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

const NO_CHILDREN: readonly NodeId[] = [];

/** A game that is changed in place, so that folding a long log takes linear time. */
export type Draft = Writable<Omit<Game, 'nodes'>> & {
  endings: Ending[];
  events: GameEvent[];
  nodes: Writable<GameNode>[];
  trail: NodeId[];
};

export function startGame(id: string, dealt: Dealt): Draft {
  const root: GameNode = {
    position: startOf(dealt),
    step: null,
    parent: null,
    children: NO_CHILDREN,
    depth: 0,
    fingerprint: setupKey(dealt),
  };
  const fresh = { attempt: 0, restarts: 0, restart: null, tookBack: false, hasResigned: false, help: {}, endings: [] };
  const draft = {
    id,
    ...setupOf(dealt),
    origin: dealt.origin,
    events: [dealt],
    nodes: [root],
    trail: [ROOT],
    ...fresh,
  };
  noteEnding(draft);
  return draft;
}

function noteEnding(draft: Draft): void {
  const position = positionOf(draft);
  // Looking for a move is the dearer test, and only the last round can be lost.
  const isLost = draft.hasResigned || (shufflesLeft(position) === 0 && phaseOf(position) === 'lost');
  if (!isLost && !isWon(position)) return;
  draft.endings.push({ event: draft.events.length - 1, attempt: draft.attempt, isStraight: !draft.tookBack });
}

/** Goes over a restart, in either direction, into the attempt on its other side. */
function crossRestart(draft: Draft, from: NodeId, undone: boolean, attempt = draft.restart?.attempt ?? 0): void {
  draft.restart = { from, undone, attempt: draft.attempt };
  draft.attempt = attempt;
}

/** The same step reuses its node, and a new one starts a branch. */
function descend(draft: Draft, step: Step): NodeId {
  const { nodes } = draft;
  const from = cursorOf(draft);
  const parent = nodes[from];
  const child = parent.children.find((id) => sameStep(nodes[id].step as Step, step)) ?? nodes.length;
  nodes[child] ??= {
    position: playStep(parent.position, step, draft.deal),
    step,
    parent: from,
    children: NO_CHILDREN,
    depth: parent.depth + 1,
    fingerprint: hash(` ${formatStep(step)}`, parent.fingerprint),
  };
  const isOnlyChild = parent.children.length === 0;
  parent.children = isOnlyChild ? [child] : parent.children.filter((id) => id !== child).concat(child);
  draft.restart = null;
  return child;
}

function moveNamed(game: Game, name: string): Step {
  const request = parseMove(name);
  const move = request && resolveMove(positionOf(game), request);
  if (!move?.ok) throw new Error(`The move ${name} did not come from decide`);
  return move.value;
}

function nextCursor(draft: Draft, event: PlayEvent): NodeId {
  const from = cursorOf(draft);
  switch (event.type) {
    case 'moved':
      return descend(draft, moveNamed(draft, event.move));
    case 'shuffled':
      return descend(draft, 'shuffle');
    case 'undone': {
      const to = undoTarget(draft) ?? from;
      if (from === ROOT && !draft.hasResigned) crossRestart(draft, to, true);
      draft.tookBack = true;
      return to;
    }
    case 'redone': {
      const to = redoTarget(draft) ?? from;
      if (to === ROOT) crossRestart(draft, from, false);
      return to;
    }
    case 'restarted':
      crossRestart(draft, from, false, ++draft.restarts);
      draft.tookBack = true;
      return ROOT;
    case 'resigned':
      return from;
    case 'helped':
      draft.help = { [event.kind]: draft.events.length, ...draft.help };
      return from;
  }
}

/** Applies an event that `decide` allowed. */
export function evolveDraft(draft: Draft, event: PlayEvent): void {
  const node = nextCursor(draft, event);
  draft.events.push(event);
  draft.trail.push(node);
  if (event.type === 'helped') return;
  draft.hasResigned = event.type === 'resigned';
  noteEnding(draft);
}

/** The game after an event that `decide` allowed. The game given is left as it was. */
export function evolve(game: Game, event: PlayEvent): Game {
  const { events, nodes, trail, endings } = game;
  const draft = {
    ...game,
    events: events.slice(),
    nodes: nodes.slice(),
    trail: trail.slice(),
    endings: endings.slice(),
  };
  // The only node that an event changes.
  draft.nodes[cursorOf(game)] = { ...currentNode(game) };
  evolveDraft(draft, event);
  return draft;
}
