import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { MAX_SHUFFLES, PRESETS, RULE_CHOICES, type Rules, type RulesName, rulesName } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { rulesTitles } from '../../text/rules.ts';
import { rulesInBrief } from '../help/rulesInWords.ts';
import { Choices, Select } from '../kit/fields.tsx';

const shuffleOptions = () =>
  [
    ['0', t`None`],
    ['unlimited', t`Unlimited`],
    ...Array.from({ length: MAX_SHUFFLES }, (_, i) => [String(i + 1), number(i + 1)] as const),
  ] as const;

const wordNames = () => ({
  twos: { label: t`A 2 that starts a row`, locked: t`Is locked`, free: t`May change rows` },
  gaps: { label: t`Gaps after a shuffle`, 'after-run': t`Follow the runs`, random: t`Fall at random` },
  suits: { label: t`Suits of the rows`, any: t`Any suit, any row`, aces: t`Fixed by Aces` },
  early: { label: t`Shuffling`, no: t`Only when stuck`, yes: t`At any time` },
});

const WORDS = Object.keys(RULE_CHOICES) as (keyof typeof RULE_CHOICES)[];

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

function CustomRules({ rules, onChange }: Props) {
  return (
    <div className="custom-rules">
      <Select
        label={t`Shuffles`}
        options={shuffleOptions()}
        value={String(rules.shuffles)}
        onChange={(value) => onChange({ ...rules, shuffles: value === 'unlimited' ? value : Number(value) })}
      />
      {WORDS.map((word) => {
        const { label, ...options } = wordNames()[word];
        const onPick = (value: string) => onChange({ ...rules, [word]: value });
        return (
          <Select key={word} label={label} options={Object.entries(options)} value={rules[word]} onChange={onPick} />
        );
      })}
    </div>
  );
}

export function RulesPicker({ rules, onChange }: Props) {
  // Custom stays open while its words pass through those of a preset.
  const [picked, setPicked] = useState(() => rulesName(rules));
  function pick(name: RulesName) {
    setPicked(name);
    if (name !== 'custom') onChange(PRESETS[name]);
  }
  return (
    <div>
      <Choices legend={t`Rules`} options={rulesTitles()} value={picked} onChange={pick} />
      {picked === 'custom' ? (
        <CustomRules rules={rules} onChange={onChange} />
      ) : (
        <p className="note rules-brief">{rulesInBrief(rules)}</p>
      )}
    </div>
  );
}
