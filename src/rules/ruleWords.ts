import * as v from 'valibot';
import { fail, ok, type Result } from './result.ts';

export interface Rules {
  readonly shuffles: number | 'unlimited';
  readonly twos: 'locked' | 'free';
  readonly gaps: 'after-run' | 'random' | 'end';
  readonly suits: 'any' | 'aces';
  readonly early: 'no' | 'yes';
  // The words of version 2 are left out at their defaults, so a game without them is stored and named as it always was.
  readonly top?: '10' | '7';
  readonly opening?: 'left';
  readonly fill?: 'both';
}

export const MAX_SHUFFLES = 99;
export const RULE_WORDS = ['shuffles', 'twos', 'gaps', 'suits', 'early', 'top', 'opening', 'fill'] as const;
type RuleWord = (typeof RULE_WORDS)[number];

/** Each word's default comes first. */
export const RULE_CHOICES = {
  twos: ['locked', 'free'],
  gaps: ['after-run', 'random', 'end'],
  suits: ['any', 'aces'],
  early: ['no', 'yes'],
  top: ['K', '10', '7'],
  opening: ['dealt', 'left'],
  fill: ['left', 'both'],
} as const;

export type ChoiceWord = keyof typeof RULE_CHOICES;

/** Rules with every word given, as a form shows them. */
type SpelledOut = Pick<Rules, 'shuffles'> & { readonly [Word in ChoiceWord]: (typeof RULE_CHOICES)[Word][number] };

export const spelledOut = (rules: Rules): SpelledOut => ({ top: 'K', opening: 'dealt', fill: 'left', ...rules });

export const rulesFrom = ({ top, opening, fill, ...first }: SpelledOut): Rules =>
  Object.assign(first, top !== 'K' && { top }, opening !== 'dealt' && { opening }, fill !== 'left' && { fill });

export const hasLaterWords = ({ top, opening, fill, gaps }: Rules): boolean =>
  Boolean(top ?? opening ?? fill) || gaps === 'end';

const GAPS: Rules = { shuffles: 3, twos: 'locked', gaps: 'after-run', suits: 'any', early: 'no' };

export const PRESETS = {
  gaps: GAPS,
  mini: { ...GAPS, shuffles: 1, top: '7' },
  'house-of-commons': { ...GAPS, shuffles: 1, twos: 'free', top: '10' },
  montana: { ...GAPS, shuffles: 2, twos: 'free' },
  spaces: { ...GAPS, shuffles: 2, twos: 'free', gaps: 'random' },
  addiction: { ...GAPS, twos: 'free', gaps: 'random', early: 'yes' },
  'blue-moon': { ...GAPS, shuffles: 2, suits: 'aces' },
  'red-moon': { ...GAPS, shuffles: 2, suits: 'aces', opening: 'left' },
  station: { ...GAPS, shuffles: 2, twos: 'free', gaps: 'end' },
  'free-parking': { ...GAPS, shuffles: 2, twos: 'free', early: 'yes', fill: 'both' },
} satisfies Record<string, Rules>;

export type Preset = keyof typeof PRESETS;
export type RulesName = Preset | 'custom';
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const DEFAULT_RULES: Rules = PRESETS.gaps;

export const sameRules = (a: Rules, b: Rules): boolean => RULE_WORDS.every((word) => a[word] === b[word]);

export const rulesName = (rules: Rules): RulesName =>
  PRESET_NAMES.find((preset) => sameRules(PRESETS[preset], rules)) ?? 'custom';

export const formatRules = (rules: Rules): string =>
  RULE_WORDS.filter((word) => rules[word] !== undefined)
    .map((word) => `${word}=${rules[word]}`)
    .join(' ');

export type RuleWordError =
  | { readonly code: 'unknown-word'; readonly word: string }
  | { readonly code: 'bad-value'; readonly word: RuleWord; readonly value: string }
  | { readonly code: 'conflicting-word'; readonly word: string };

export const isRuleWord = (word: string): word is RuleWord => (RULE_WORDS as readonly string[]).includes(word);

function parseValue(word: RuleWord, value: string): SpelledOut[RuleWord] | undefined {
  if (word !== 'shuffles') return RULE_CHOICES[word].find((choice) => choice.toLowerCase() === value);
  if (value === 'unlimited') return value;
  return /^\d+$/.test(value) && Number(value) <= MAX_SHUFFLES ? Number(value) : undefined;
}

/** Reads `[word, value]` pairs in any letter case. Missing words take their defaults. */
export function parseRules(pairs: Iterable<readonly [string, string]>): Result<Rules, RuleWordError> {
  const given: Partial<Record<RuleWord, SpelledOut[RuleWord]>> = {};
  for (const [rawWord, rawValue] of pairs) {
    const word = rawWord.toLowerCase();
    if (!isRuleWord(word)) return fail({ code: 'unknown-word', word: rawWord });
    const value = parseValue(word, rawValue.toLowerCase());
    if (value === undefined) return fail({ code: 'bad-value', word, value: rawValue });
    if ((given[word] ?? value) !== value) return fail({ code: 'conflicting-word', word });
    given[word] = value;
  }
  return ok(rulesFrom({ ...spelledOut(DEFAULT_RULES), ...given } as SpelledOut));
}

/** The words with allowed values, as they are stored and exported. */
export const RulesSchema: v.GenericSchema<Rules> = v.object({
  shuffles: v.union([v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SHUFFLES)), v.literal('unlimited')]),
  twos: v.picklist(RULE_CHOICES.twos),
  gaps: v.picklist(RULE_CHOICES.gaps),
  suits: v.picklist(RULE_CHOICES.suits),
  early: v.picklist(RULE_CHOICES.early),
  top: v.optional(v.picklist(['10', '7'])),
  opening: v.optional(v.literal('left')),
  fill: v.optional(v.literal('both')),
});
