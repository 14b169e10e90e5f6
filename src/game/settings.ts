import { DEFAULT_RULES, isRules, type Rules } from '../rules/index.ts';

export const SETTING_CHOICES = {
  theme: ['system', 'light', 'dark'],
  direction: ['auto', 'across', 'down'],
  speed: ['slow', 'normal', 'fast', 'off'],
} as const;

const SWITCH_DEFAULTS = {
  fourColours: false,
  showWanted: true,
  markMovable: true,
  warnDeadGaps: true,
  markRuns: true,
  markNeighbours: true,
  previewChain: true,
  meter: false,
  clock: true,
  sound: false,
  vibration: false,
  letterKeys: true,
};

export type ChoiceName = keyof typeof SETTING_CHOICES;
export type SwitchName = keyof typeof SWITCH_DEFAULTS;

export type Settings = { readonly [Name in ChoiceName]: (typeof SETTING_CHOICES)[Name][number] } & {
  readonly [Name in SwitchName]: boolean;
} & {
  /** The rules last chosen for a new game. */
  readonly rules: Rules;
  /** When the player last changed a setting, so that an older backup does not undo it. */
  readonly changedAt: number;
};

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  direction: 'auto',
  speed: 'normal',
  ...SWITCH_DEFAULTS,
  rules: DEFAULT_RULES,
  changedAt: 0,
};

function isAllowed(name: string, value: unknown): boolean {
  if (name === 'rules') return isRules(value);
  if (name === 'changedAt') return Number.isFinite(value);
  if (name in SWITCH_DEFAULTS) return typeof value === 'boolean';
  return (SETTING_CHOICES[name as ChoiceName] as readonly unknown[]).includes(value);
}

/** Reads unchecked settings. Each one that is missing or damaged takes its default. */
export function parseSettings(data: unknown): Settings {
  const given = (typeof data === 'object' && data !== null ? data : {}) as Record<string, unknown>;
  const entries = Object.entries(DEFAULT_SETTINGS).map(([name, fallback]) => [
    name,
    isAllowed(name, given[name]) ? given[name] : fallback,
  ]);
  return Object.fromEntries(entries) as Settings;
}
