import { type ActorRefFrom, assign, emit, enqueueActions, raise, type StateValueFrom, setup } from 'xstate';
import { type Command, decide, type Game, perform, positionOf, type Refusal, type Stamp } from '../src/game/index.ts';
import { type Phase, phaseOf } from '../src/rules/index.ts';

export const DEAL_MS = 750;
export const SHUFFLE_MS = 850;

type GameMachineEvent =
  | { type: 'COMMAND'; command: Command; stamp: Stamp }
  /** A new game, dealt on screen. */
  | { type: 'DEAL'; game: Game }
  /** A stored game, or this one as another tab has played it. */
  | { type: 'LOAD'; game: Game }
  /** Ends any dealing or shuffling, and goes to the phase of the position. */
  | { type: 'SETTLE' };

export type GameEmitted =
  | { type: 'played'; before: Game; game: Game }
  | { type: 'loaded'; before: Game; game: Game }
  | { type: 'refused'; refusal: Refusal }
  | { type: 'dealt'; game: Game };

const settleTo = <To extends Phase>(phase: To) =>
  ({ guard: { type: 'isIn', params: phase }, target: `.${phase}` }) as const;

/**
 * The phases of a game. Commands are taken in every state, so that motion never blocks input, and `won` and `lost` are
 * not final, so that they can be undone.
 */
export const gameMachine = setup({
  types: {
    context: {} as { game: Game },
    input: {} as { game: Game },
    events: {} as GameMachineEvent,
    emitted: {} as GameEmitted,
  },
  guards: {
    isIn: ({ context }, phase: Phase) => phaseOf(positionOf(context.game)) === phase,
    isAllowedShuffle: ({ context, event }) =>
      event.type === 'COMMAND' && event.command.type === 'shuffle' && decide(context.game, event.command).ok,
  },
  actions: {
    settle: raise({ type: 'SETTLE' }),
    perform: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'COMMAND') return;
      const next = perform(context.game, event.command, event.stamp);
      if (!next.ok) return enqueue.emit({ type: 'refused', refusal: next.error });
      enqueue.assign({ game: next.value });
      enqueue.emit({ type: 'played', before: context.game, game: next.value });
    }),
  },
  delays: { dealTime: DEAL_MS, shuffleTime: SHUFFLE_MS },
}).createMachine({
  id: 'game',
  context: ({ input }) => input,
  initial: 'dealing',
  on: {
    COMMAND: [
      { guard: 'isAllowedShuffle', target: '.shuffling', actions: 'perform' },
      { actions: ['perform', 'settle'] },
    ],
    DEAL: {
      target: '.dealing',
      actions: [
        assign(({ event }) => ({ game: event.game })),
        emit(({ event }) => ({ type: 'dealt', game: event.game })),
      ],
    },
    LOAD: {
      actions: [
        emit(({ context, event }) => ({ type: 'loaded', before: context.game, game: event.game })),
        assign(({ event }) => ({ game: event.game })),
        'settle',
      ],
    },
    SETTLE: [settleTo('playing'), settleTo('stuck'), settleTo('won'), settleTo('lost')],
  },
  states: {
    dealing: { after: { dealTime: { actions: 'settle' } } },
    playing: {},
    stuck: {},
    shuffling: { after: { shuffleTime: { actions: 'settle' } } },
    won: {},
    lost: {},
  },
});

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type TablePhase = StateValueFrom<typeof gameMachine>;
