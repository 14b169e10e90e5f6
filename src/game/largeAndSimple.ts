import type { Settings } from './settings.ts';

// "Large and simple" is no setting of its own. It sets four others, each of which can still be changed alone.

export const largeAndSimple = (isOn: boolean) =>
  ({ deck: isOn ? 'large' : 'classic', largeText: isOn, wholeCards: isOn, slowTaps: isOn }) as const;

export const isLargeAndSimple = (settings: Settings): boolean =>
  Object.entries(largeAndSimple(true)).every(([name, value]) => settings[name as keyof Settings] === value);

/** What the switch changes. Off gives back the deck that the player had. */
export function switchLargeAndSimple(settings: Settings, isOn: boolean): Partial<Settings> {
  const { deck, deckBefore } = settings;
  if (!isOn) return { ...largeAndSimple(false), deck: deckBefore ?? 'classic', deckBefore: undefined };
  if (isLargeAndSimple(settings)) return {};
  // The large deck may be left from the last time, if one of the other three was switched off alone.
  return { ...largeAndSimple(true), deckBefore: deck === 'large' ? (deckBefore ?? deck) : deck };
}
