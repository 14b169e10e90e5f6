import * as v from 'valibot';
import { DEFAULT_RULES, RulesSchema } from '../rules/index.ts';
import { LANGUAGES } from './languages.ts';

// The player's settings, as web storage and backups hold them. Each one that is missing or damaged takes its default.

/** The first option is the default. */
const choice = <const Option extends string>(...options: Option[]) => v.fallback(v.picklist(options), options[0]);
const on = v.fallback(v.boolean(), true);
const off = v.fallback(v.boolean(), false);
const time = v.fallback(v.pipe(v.number(), v.finite()), 0);

const CHOICES = {
  theme: choice('system', 'light', 'dark'),
  deck: choice('classic', 'simple', 'large'),
  felt: choice('green', 'blue', 'red', 'slate'),
  direction: choice('auto', 'across', 'down'),
  speed: choice('normal', 'slow', 'fast', 'off'),
  /** How long a press lasts before it is a look, and no longer a tap. */
  hold: choice('normal', 'short', 'long', 'off'),
  controls: choice('right', 'left'),
};

const SWITCHES = {
  fourColours: off,
  darkCards: off,
  showWanted: on,
  markMovable: on,
  warnDeadGaps: off,
  markRuns: on,
  linkSequences: off,
  markNeighbours: on,
  previewChain: on,
  meter: off,
  warnCostly: off,
  clock: on,
  sound: off,
  vibration: off,
  letterKeys: on,
  keepAwake: on,
  largeText: off,
  wholeCards: off,
  slowTaps: off,
};

const SettingsSchema = v.object({
  ...CHOICES,
  ...SWITCHES,
  language: choice('auto', ...LANGUAGES),
  /** The letters of the jack, queen and king: those of the language's own packs, or J Q K. */
  indices: choice('local', 'english'),
  lessonDone: off,
  /** What the player's challenges are signed with. */
  name: v.fallback(v.optional(v.string()), undefined),
  /** The rules last chosen for a new game. */
  rules: v.fallback(RulesSchema, DEFAULT_RULES),
  /** When the player last changed any setting. Earlier releases have no other time. */
  changedAt: time,
  rulesChosenAt: time,
  /** When each of the others was chosen, so that an older backup does not undo it. Read it through `choiceTimes`. */
  chosenAt: v.fallback(v.optional(v.record(v.string(), time)), undefined),
  /** The deck that "Large and simple" took the place of. */
  deckBefore: v.fallback(v.optional(CHOICES.deck), undefined),
});

export type ChoiceName = keyof typeof CHOICES;
export type SwitchName = keyof typeof SWITCHES;
export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});

export const parseSettings = (data: unknown): Settings => v.parse(v.fallback(SettingsSchema, DEFAULT_SETTINGS), data);
