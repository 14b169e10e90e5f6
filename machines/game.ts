import { type ActorRefFrom, assign, emit, enqueueActions, raise, type StateValueFrom, setup } from 'xstate';
import { type Command, decide, type Game, perform, phaseIn, type Refusal, type Stamp } from '../src/game/index.ts';
import type { Phase } from '../src/rules/index.ts';

export const DEAL_MS = 750;
export const SHUFFLE_MS = 850;

interface GameContext {
  readonly game: Game;
  /** The state that the machine is in, or will be in once the cards have stopped. It is worked out only here. */
  readonly phase: Phase;
}

type GameMachineEvent =
  | { type: 'COMMAND'; command: Command; stamp: Stamp & { day?: number } }
  /** A new game, dealt on screen. */
  | { type: 'DEAL'; game: Game }
  /** A stored game, or this one as another tab has played it. */
  | { type: 'LOAD'; game: Game }
  /** Ends any dealing or shuffling. */
  | { type: 'SETTLE' };

export type GameEmitted =
  | ({ type: 'played'; before: Game } & GameContext)
  | ({ type: 'loaded'; before: Game } & GameContext)
  | ({ type: 'dealt' } & GameContext)
  | { type: 'refused'; refusal: Refusal };

const contextOf = (game: Game): GameContext => ({ game, phase: phaseIn(game) });

/** Transitions to whichever of these phases the game is in. */
const to = <To extends Phase>(...phases: To[]) =>
  phases.map((phase) => ({ guard: { type: 'isIn', params: phase }, target: `#game.${phase}` }) as const);

const SETTLED = to('playing', 'stuck', 'won', 'lost');
const SHUFFLE = { guard: 'isAllowedShuffle', target: 'shuffling', reenter: true, actions: 'perform' } as const;
const PERFORM = { actions: 'perform' } as const;
const INTERRUPT = { actions: ['perform', 'settle'] } as const;

/**
 * The phases of a game. Commands are taken in every state, so that motion never blocks input, and `won` and `lost` are
 * not final, so that they can be undone.
 */
export const gameMachine = setup({
  types: {
    context: {} as GameContext,
    input: {} as { game: Game },
    events: {} as GameMachineEvent,
    emitted: {} as GameEmitted,
  },
  guards: {
    isIn: ({ context }, phase: Phase) => context.phase === phase,
    isAllowedShuffle: ({ context, event }) =>
      event.type === 'COMMAND' && event.command.type === 'shuffle' && decide(context.game, event.command).ok,
  },
  actions: {
    settle: raise({ type: 'SETTLE' }),
    perform: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'COMMAND') return;
      const performed = perform(context.game, event.command, event.stamp);
      if (!performed.ok) return enqueue.emit({ type: 'refused', refusal: performed.error });
      const next = contextOf(performed.value);
      enqueue.assign(next);
      enqueue.emit({ type: 'played', before: context.game, ...next });
    }),
  },
  delays: { dealTime: DEAL_MS, shuffleTime: SHUFFLE_MS },
}).createMachine({
  id: 'game',
  context: ({ input }) => contextOf(input.game),
  initial: 'dealing',
  // Another game can take the table in any phase.
  on: {
    DEAL: {
      target: '.dealing',
      actions: [assign(({ event }) => contextOf(event.game)), emit(({ context }) => ({ type: 'dealt', ...context }))],
    },
    LOAD: {
      target: '.dealing',
      actions: enqueueActions(({ context, event, enqueue }) => {
        const next = contextOf(event.game);
        enqueue.assign(next);
        enqueue.emit({ type: 'loaded', before: context.game, ...next });
        enqueue('settle');
      }),
    },
  },
  states: {
    dealing: {
      on: { COMMAND: [SHUFFLE, INTERRUPT], SETTLE: SETTLED },
      after: { dealTime: { actions: 'settle' } },
    },
    playing: {
      on: { COMMAND: [SHUFFLE, PERFORM] },
      always: to('stuck', 'won', 'lost'),
    },
    stuck: {
      on: { COMMAND: [SHUFFLE, PERFORM] },
      always: to('playing', 'won', 'lost'),
    },
    shuffling: {
      on: { COMMAND: [SHUFFLE, INTERRUPT], SETTLE: SETTLED },
      after: { shuffleTime: { actions: 'settle' } },
    },
    won: {
      on: { COMMAND: PERFORM },
      always: to('playing', 'stuck'),
    },
    lost: {
      on: { COMMAND: PERFORM },
      always: to('playing', 'stuck'),
    },
  },
});

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type TablePhase = StateValueFrom<typeof gameMachine>;
