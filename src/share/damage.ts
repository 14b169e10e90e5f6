import { type GameEvent, NO_TIME, parseEvent } from '../game/index.ts';
import { DEFAULT_RULES, parseMove } from '../rules/index.ts';
import type { Damage } from './imported.ts';

const SOUND_DEAL: GameEvent = { type: 'dealt', deal: 1, rules: DEFAULT_RULES, origin: 'own', ...NO_TIME };
const SOUND_PLAY = { type: 'undone', move: '3C', kind: 'hint', ...NO_TIME };

function isReadable(data: unknown, isFirst: boolean): boolean {
  const event = parseEvent(data);
  if (!event || (event.type === 'dealt') !== isFirst) return false;
  return event.type !== 'moved' || parseMove(event.move) !== undefined;
}

/** Which field makes an event unreadable. It is found by laying the fields over a sound event, one after another. */
export function damageIn(data: unknown, isFirst: boolean): Damage {
  const given: Record<string, unknown> = Object(data);
  const trial: Record<string, unknown> = { ...(isFirst ? SOUND_DEAL : SOUND_PLAY) };
  const field =
    Object.keys(trial).find((name) => {
      trial[name] = given[name];
      return !isReadable(trial, isFirst);
    }) ?? 'type';
  const value = given[field];
  return { field, value: typeof value === 'string' || typeof value === 'number' ? value : undefined };
}
