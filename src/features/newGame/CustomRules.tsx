import { t } from '@lingui/core/macro';
import { type ChoiceWord, MAX_SHUFFLES, RULE_CHOICES, type Rules, rulesFrom, spelledOut } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { Select } from '../../ui/kit/fields.tsx';

const shuffleOptions = () =>
  [
    ['0', t`None`],
    ['unlimited', t`Unlimited`],
    ...Array.from({ length: MAX_SHUFFLES }, (_, i) => [String(i + 1), number(i + 1)] as const),
  ] as const;

const wordNames = (): Record<ChoiceWord, Record<string, string>> => ({
  twos: { label: t`A 2 that starts a row`, locked: t`Is locked`, free: t`May change rows` },
  gaps: {
    label: t`Gaps after a shuffle`,
    'after-run': t`Follow the runs`,
    random: t`Fall at random`,
    end: t`Go to the far end`,
  },
  suits: { label: t`Suits of the rows`, any: t`Any suit, any row`, aces: t`Fixed by Aces` },
  early: { label: t`Shuffling`, no: t`Only when stuck`, yes: t`At any time` },
  top: { label: t`Highest card`, K: t`King`, 10: number(10), 7: number(7) },
  opening: { label: t`Gaps at the start`, dealt: t`Where the Aces fall`, left: t`In front of each row` },
  fill: { label: t`Gaps fill from`, left: t`One side`, both: t`Both sides` },
});

const WORDS = Object.keys(RULE_CHOICES) as ChoiceWord[];

interface Props {
  readonly rules: Rules;
  /** For a position: `shuffles` counts those left, and the opening is past. */
  readonly isMidGame?: boolean;
  readonly onChange: (rules: Rules) => void;
}

/** A field for each rule word. */
export function CustomRules({ rules, isMidGame = false, onChange }: Props) {
  const words = spelledOut(rules);
  return (
    <div className="custom-rules columns">
      <Select
        label={isMidGame ? t`Shuffles left` : t`Shuffles`}
        options={shuffleOptions()}
        value={String(rules.shuffles)}
        onChange={(value) => onChange({ ...rules, shuffles: value === 'unlimited' ? value : Number(value) })}
      />
      {WORDS.filter((word) => !(isMidGame && word === 'opening')).map((word) => {
        const names = wordNames()[word];
        return (
          <Select<string>
            key={word}
            label={names.label}
            options={RULE_CHOICES[word].map((value) => [value, names[value]])}
            value={words[word]}
            // Moves seldom run out where gaps fill from both sides, so a shuffle could hardly ever be had otherwise.
            onChange={(value) =>
              onChange(rulesFrom({ ...words, ...(value === 'both' && { early: 'yes' }), [word]: value }))
            }
          />
        );
      })}
    </div>
  );
}
