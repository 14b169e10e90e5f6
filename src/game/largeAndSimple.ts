import type { Settings } from './settings.ts';

// "Large and simple" is no setting of its own. It sets five others, each of which can still be changed alone.

export const largeAndSimple = (isOn: boolean) =>
  ({ deck: isOn ? 'large' : 'classic', largeText: isOn, wholeCards: isOn, slowTaps: isOn, calmMenu: isOn }) as const;

export const isLargeAndSimple = (settings: Settings): boolean =>
  Object.entries(largeAndSimple(true)).every(([name, value]) => settings[name as keyof Settings] === value);
