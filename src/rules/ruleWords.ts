import * as v from 'valibot';
import { fail, ok, type Result } from './result.ts';

export interface Rules {
  readonly shuffles: number | 'unlimited';
  readonly twos: 'locked' | 'free';
  readonly gaps: 'after-run' | 'random';
  readonly suits: 'any' | 'aces';
  readonly early: 'no' | 'yes';
}

export const MAX_SHUFFLES = 99;
export const RULE_WORDS = ['shuffles', 'twos', 'gaps', 'suits', 'early'] as const;
type RuleWord = (typeof RULE_WORDS)[number];

export const RULE_CHOICES = {
  twos: ['locked', 'free'],
  gaps: ['after-run', 'random'],
  suits: ['any', 'aces'],
  early: ['no', 'yes'],
} as const;

export const PRESETS = {
  gaps: { shuffles: 3, twos: 'locked', gaps: 'after-run', suits: 'any', early: 'no' },
  montana: { shuffles: 2, twos: 'free', gaps: 'after-run', suits: 'any', early: 'no' },
  spaces: { shuffles: 2, twos: 'free', gaps: 'random', suits: 'any', early: 'no' },
  addiction: { shuffles: 3, twos: 'free', gaps: 'random', suits: 'any', early: 'yes' },
  'blue-moon': { shuffles: 2, twos: 'locked', gaps: 'after-run', suits: 'aces', early: 'no' },
} as const satisfies Record<string, Rules>;

export type Preset = keyof typeof PRESETS;
export type RulesName = Preset | 'custom';
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
export const DEFAULT_RULES: Rules = PRESETS.gaps;

export const sameRules = (a: Rules, b: Rules): boolean => RULE_WORDS.every((word) => a[word] === b[word]);

export const rulesName = (rules: Rules): RulesName =>
  PRESET_NAMES.find((preset) => sameRules(PRESETS[preset], rules)) ?? 'custom';

export const formatRules = (rules: Rules): string => RULE_WORDS.map((word) => `${word}=${rules[word]}`).join(' ');

export type RuleWordError =
  | { readonly code: 'unknown-word'; readonly word: string }
  | { readonly code: 'bad-value'; readonly word: RuleWord; readonly value: string }
  | { readonly code: 'conflicting-word'; readonly word: string };

const isRuleWord = (word: string): word is RuleWord => (RULE_WORDS as readonly string[]).includes(word);

function parseValue(word: RuleWord, value: string): Rules[RuleWord] | undefined {
  if (word !== 'shuffles') return RULE_CHOICES[word].find((choice) => choice === value);
  if (value === 'unlimited') return value;
  return /^\d+$/.test(value) && Number(value) <= MAX_SHUFFLES ? Number(value) : undefined;
}

/** Reads `[word, value]` pairs in any letter case. Missing words take their defaults. */
export function parseRules(pairs: Iterable<readonly [string, string]>): Result<Rules, RuleWordError> {
  const given: Partial<Record<RuleWord, Rules[RuleWord]>> = {};
  for (const [rawWord, rawValue] of pairs) {
    const word = rawWord.toLowerCase();
    if (!isRuleWord(word)) return fail({ code: 'unknown-word', word: rawWord });
    const value = parseValue(word, rawValue.toLowerCase());
    if (value === undefined) return fail({ code: 'bad-value', word, value: rawValue });
    if ((given[word] ?? value) !== value) return fail({ code: 'conflicting-word', word });
    given[word] = value;
  }
  return ok({ ...DEFAULT_RULES, ...given } as Rules);
}

/** All five words with allowed values, as they are stored and exported. */
export const RulesSchema: v.GenericSchema<Rules> = v.object({
  shuffles: v.union([v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SHUFFLES)), v.literal('unlimited')]),
  twos: v.picklist(RULE_CHOICES.twos),
  gaps: v.picklist(RULE_CHOICES.gaps),
  suits: v.picklist(RULE_CHOICES.suits),
  early: v.picklist(RULE_CHOICES.early),
});
