import {
  formatStep,
  isWon,
  parseMove,
  playStep,
  resolveMove,
  type Step,
  sameStep,
  setupOf,
  setupText,
  startOf,
} from '../rules/index.ts';
import { type Dealt, type GameEvent, isAssistance, type PlayEvent } from './events.ts';
import {
  currentNode,
  cursorOf,
  type Game,
  type GameNode,
  type NodeId,
  positionOf,
  ROOT,
  redoTarget,
  undoTarget,
} from './game.ts';
import { hash } from './hash.ts';

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

const NO_CHILDREN: readonly NodeId[] = [];

/** A game that is changed in place, so that folding a long log takes linear time. */
export type Draft = Writable<Omit<Game, 'nodes'>> & {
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
    fingerprint: hash(setupText(dealt)),
  };
  const fresh = { restart: null, tookBack: false, help: [], assistedAt: null, win: null };
  return { id, ...setupOf(dealt), origin: dealt.origin, events: [dealt], nodes: [root], trail: [ROOT], ...fresh };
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
      if (from === ROOT) draft.restart = { from: to, undone: true };
      draft.tookBack = true;
      return to;
    }
    case 'redone': {
      const to = redoTarget(draft) ?? from;
      if (to === ROOT) draft.restart = { from, undone: false };
      return to;
    }
    case 'restarted':
      draft.restart = { from, undone: false };
      draft.tookBack = true;
      return ROOT;
    case 'helped':
      if (!draft.help.includes(event.kind)) draft.help = [...draft.help, event.kind];
      if (isAssistance(event.kind)) draft.assistedAt ??= event.at;
      return from;
  }
}

/** Applies an event that `decide` allowed. */
export function evolveDraft(draft: Draft, event: PlayEvent): void {
  const node = nextCursor(draft, event);
  draft.events.push(event);
  draft.trail.push(node);
  if (!draft.win && isWon(draft.nodes[node].position)) {
    const clean = !draft.tookBack && draft.help.length === 0;
    const [assisted, hinted] = [draft.assistedAt !== null, draft.help.includes('hint')];
    draft.win = { node, at: event.at, clock: event.clock, clean, assisted, hinted };
  }
}

/** The game after an event that `decide` allowed. The game given is left as it was. */
export function evolve(game: Game, event: PlayEvent): Game {
  const draft = { ...game, events: game.events.slice(), nodes: game.nodes.slice(), trail: game.trail.slice() };
  // The only node that an event changes.
  draft.nodes[cursorOf(game)] = { ...currentNode(game) };
  evolveDraft(draft, event);
  return draft;
}
