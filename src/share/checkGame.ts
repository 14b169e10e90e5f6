import * as v from 'valibot';
import {
  type Command,
  currentNode,
  type Dealt,
  foldEvents,
  type Game,
  MAX_EVENTS,
  movesTo,
  NO_TIME,
  type PlayEvent,
  playOut,
  positionOf,
  type StoredGame,
  unknownRuleIn,
} from '../game/index.ts';
import { cardName, fail, type MoveRequest, ok, type Setup, setupOf } from '../rules/index.ts';
import type { Played, Read } from './imported.ts';

// Every imported game passes through here, and so through the same `decide` as play does.

export type StepRequest = MoveRequest | 'shuffle';

/** The deal itself is the first event. */
export const MAX_STEPS = MAX_EVENTS - 1;

const GameSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w~-]{1,200}$/)),
  events: v.pipe(v.instance(Array), v.nonEmpty()),
});

const playedIn = (game: Game): Played => ({
  moves: movesTo(currentNode(game)),
  shuffles: positionOf(game).shufflesUsed,
});

const commandOf = (step: StepRequest): Command => (step === 'shuffle' ? { type: step } : { type: 'move', ...step });

function nameOf(step: StepRequest): string {
  if (step === 'shuffle') return step;
  if (step.isBefore) return `${cardName(step.card)}+`;
  return step.row === undefined ? cardName(step.card) : `${cardName(step.card)}/${step.row + 1}`;
}

/** Checks one line of play. Its id comes from the line alone, so a log and a link of it are the same game. */
export function checkLine(setup: Setup, steps: readonly StepRequest[]): Read<StoredGame> {
  const dealt: Dealt = { type: 'dealt', ...setupOf(setup), origin: 'shared', ...NO_TIME };
  const played = playOut('', dealt, steps.map(commandOf));
  if (played.ok) {
    return ok({ id: `line-${currentNode(played.value).fingerprint.toString(36)}`, events: played.value.events });
  }
  const { index, cause, game } = played.error;
  return fail({ code: 'illegal-step', step: nameOf(steps[index]), played: playedIn(game), cause });
}

/** Checks a game as JSON holds it: an id and a whole stream of events. */
export function checkEvents(data: unknown, version: number): Read<StoredGame> {
  const parsed = v.safeParse(GameSchema, data);
  if (!parsed.success) {
    return fail({ code: 'bad-field', field: parsed.issues[0].path?.[0].key === 'events' ? 'events' : 'id' });
  }
  const { id, events } = parsed.output;
  if (events.length > MAX_EVENTS) return fail({ code: 'too-many-events' });
  const word = version > 1 ? unknownRuleIn(events[0]) : undefined;
  if (word !== undefined) return fail({ code: 'newer-rule', word });
  const { game, fault } = foldEvents(id, events);
  if (!fault) return ok({ id, events: (game as Game).events });

  const { index, cause } = fault;
  const event = index + 1;
  if (cause.code === 'unreadable-event') return fail({ ...cause, event });
  const refused = events[index] as PlayEvent;
  if (refused.type !== 'moved' && refused.type !== 'shuffled') return fail({ code: 'illegal-event', event, cause });
  const step = refused.type === 'moved' ? refused.move : 'shuffle';
  return fail({ code: 'illegal-step', step, played: playedIn(game as Game), cause, event });
}
