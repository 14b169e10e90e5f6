import { assign, setup } from 'xstate';
import type { Game, NodeId } from '../../../game/index.ts';
import {
  historyTimeline,
  lineTimeline,
  type Timeline,
  type TimelineMode,
  timelineThrough,
} from '../../../game/timeline.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;
const FRAME_MS = 700;

interface ReplayContext {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly index: number;
  readonly speed: number;
}

export type ReplayEvent =
  | { type: 'PLAY' | 'TOGGLE' | 'PAUSE' | 'FIRST' | 'LAST' }
  | { type: 'SEEK'; index: number }
  | { type: 'STEP' | 'STEP_SHUFFLE'; by: 1 | -1 }
  | { type: 'SPEED'; speed: number }
  | { type: 'MODE'; mode: TimelineMode }
  | { type: 'FOLLOW'; node: NodeId };

const lastIndex = ({ timeline }: ReplayContext) => timeline.frames.length - 1;

function nearestShuffle(context: ReplayContext, by: 1 | -1): number {
  const { timeline, index } = context;
  if (by < 0) return timeline.shuffles.findLast((frame) => frame < index) ?? 0;
  return timeline.shuffles.find((frame) => frame > index) ?? lastIndex(context);
}

/** Keeps the board that is showing where the other mode has it, or else the nearest one before it. */
function inMode({ game, timeline, index }: ReplayContext, mode: TimelineMode) {
  let node = timeline.frames[index];
  if (mode === 'history') return { timeline: historyTimeline(game, timeline.final), index: game.trail.indexOf(node) };
  const line = lineTimeline(game, timeline.final);
  while (line.frames[game.nodes[node].depth] !== node) node = game.nodes[node].parent as NodeId;
  return { timeline: line, index: game.nodes[node].depth };
}

const seek = <Event>(index: (context: ReplayContext, event: Event) => number) =>
  ({
    target: '.paused',
    actions: {
      type: 'seek',
      params: ({ context, event }: { context: ReplayContext; event: Event }) => index(context, event),
    },
  }) as const;

/** A cursor over a game. It has no way to write. */
export const replayMachine = setup({
  types: {
    context: {} as ReplayContext,
    input: {} as { game: Game; final: NodeId; index?: number },
    events: {} as ReplayEvent,
  },
  guards: { isAtEnd: ({ context }) => context.index === lastIndex(context) },
  actions: {
    seek: assign(({ context }, index: number) => ({ index: Math.max(0, Math.min(lastIndex(context), index)) })),
  },
  delays: { frameTime: ({ context }) => FRAME_MS / context.speed },
}).createMachine({
  id: 'replay',
  context: ({ input: { game, final, index = 0 } }) => ({ game, timeline: lineTimeline(game, final), index, speed: 1 }),
  initial: 'paused',
  on: {
    PLAY: '.playing',
    PAUSE: '.paused',
    FIRST: seek(() => 0),
    LAST: seek(lastIndex),
    SEEK: seek((_, { index }: { index: number }) => index),
    STEP: seek((context, { by }: { by: number }) => context.index + by),
    STEP_SHUFFLE: seek((context, { by }: { by: 1 | -1 }) => nearestShuffle(context, by)),
    SPEED: { actions: assign({ speed: ({ event }) => event.speed }) },
    MODE: { target: '.paused', actions: assign(({ context, event }) => inMode(context, event.mode)) },
    FOLLOW: {
      target: '.paused',
      actions: assign(({ context: { game, timeline }, event: { node } }) => ({
        timeline: timelineThrough(game, timeline.final, node),
        index: game.nodes[node].depth,
      })),
    },
  },
  states: {
    paused: {
      on: { TOGGLE: [{ guard: 'isAtEnd', target: 'playing', actions: { type: 'seek', params: 0 } }, 'playing'] },
    },
    playing: {
      always: { guard: 'isAtEnd', target: 'paused' },
      on: { TOGGLE: 'paused' },
      after: {
        frameTime: {
          target: 'playing',
          reenter: true,
          actions: { type: 'seek', params: ({ context }) => context.index + 1 },
        },
      },
    },
  },
});
