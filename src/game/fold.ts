import { fail, isDaily, isWon, type MoveRequest, ok, parseMove, type Result } from '../rules/index.ts';
import { type Command, decide, type Refusal } from './decide.ts';
import {
  type Damage,
  type Dealt,
  type PlayEvent,
  parseDealt,
  parsePlayEvent,
  type Stamp,
  type StoredGame,
} from './events.ts';
import { evolve, evolveDraft, startGame } from './evolve.ts';
import { type Game, lastEvent, positionOf } from './game.ts';
import { hasWon } from './result.ts';

/** Why a log stops being a game at `index`. */
interface Fault {
  readonly index: number;
  readonly cause: Refusal | ({ readonly code: 'unreadable-event' } & Damage);
}

export interface Folded {
  /** The game up to its last good event, or `null` if not even the deal is good. */
  readonly game: Game | null;
  readonly fault: Fault | null;
}

const COMMANDS = {
  shuffled: 'shuffle',
  undone: 'undo',
  redone: 'redo',
  restarted: 'restart',
  resigned: 'resign',
} as const;

function commandBehind(event: PlayEvent): Command {
  if (event.type === 'helped') return { type: 'help', kind: event.kind };
  if (event.type !== 'moved') return { type: COMMANDS[event.type] };
  const { card, row, isBefore } = parseMove(event.move) as MoveRequest;
  return { type: 'move', card, row, isBefore };
}

/** Time never runs backwards within a game, whatever the device's clock does. */
function stampAfter(game: Game, { at, clock }: Stamp): Stamp {
  const last = lastEvent(game);
  return { at: Math.max(Math.round(at), last.at), clock: Math.max(Math.round(clock), last.clock) };
}

/** Rebuilds a game from unchecked events, checking each against the rules. */
export function foldEvents(id: string, events: readonly unknown[]): Folded {
  const unreadable = (index: number, damage: Damage): Fault => ({
    index,
    cause: { code: 'unreadable-event', ...damage },
  });
  const dealt = parseDealt(events[0]);
  if (!dealt.ok) return { game: null, fault: unreadable(0, dealt.error) };
  const game = startGame(id, dealt.value);
  for (let index = 1; index < events.length; index++) {
    const event = parsePlayEvent(events[index]);
    if (!event.ok) return { game, fault: unreadable(index, event.error) };
    const decision = decide(game, commandBehind(event.value));
    if (!decision.ok) return { game, fault: { index, cause: decision.error } };
    evolveDraft(game, event.value);
  }
  return { game, fault: null };
}

/** The game of a log that has been checked already. */
export const foldChecked = ({ id, events }: StoredGame): Game => foldEvents(id, events).game as Game;

/** Plays one command, or says why not. */
export function perform(game: Game, command: Command, stamp: Stamp & { day?: number }): Result<Game, Refusal> {
  const decision = decide(game, command);
  if (!decision.ok) return decision;
  const event = { ...decision.value, ...stampAfter(game, stamp) };
  const next = evolve(game, event);
  const winsTheDay = stamp.day && isWon(positionOf(next)) && isDaily(game) && !hasWon(game);
  return ok(winsTheDay ? evolve(game, { ...event, day: stamp.day }) : next);
}

/** Deals a game and plays commands on it, all at the time of the deal. The index of a refusal counts commands. */
export function playOut(
  id: string,
  dealt: Dealt,
  commands: Iterable<Command>,
): Result<Game, { readonly index: number; readonly cause: Refusal; readonly game: Game }> {
  const game = startGame(id, dealt);
  for (const command of commands) {
    const decision = decide(game, command);
    if (!decision.ok) return fail({ index: game.events.length - 1, cause: decision.error, game });
    evolveDraft(game, { ...decision.value, at: dealt.at, clock: dealt.clock });
  }
  return ok(game);
}
