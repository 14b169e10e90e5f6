import { useState } from 'react';
import { MAX_SHUFFLES, PRESETS, RULE_CHOICES, type Rules, type RulesName, rulesName } from '../../rules/index.ts';
import { rulesNames } from '../../text/common.ts';
import { newGame, rulesInBrief, ruleWords as text } from '../../text/dialogs.ts';
import { number } from '../../text/format.ts';
import { Choices } from '../common/Choices.tsx';
import { Select } from '../common/Select.tsx';

const SHUFFLE_OPTIONS = [
  ['0', text.none],
  ['unlimited', text.unlimited],
  ...Array.from({ length: MAX_SHUFFLES }, (_, i) => [String(i + 1), number(i + 1)] as const),
] as const;

const WORDS = Object.keys(RULE_CHOICES) as (keyof typeof RULE_CHOICES)[];

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

function CustomRules({ rules, onChange }: Props) {
  return (
    <div className="custom-rules">
      <Select
        label={text.shuffles}
        options={SHUFFLE_OPTIONS}
        value={String(rules.shuffles)}
        onChange={(value) => onChange({ ...rules, shuffles: value === 'unlimited' ? value : Number(value) })}
      />
      {WORDS.map((word) => {
        const { label, ...options } = text[word];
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
      <Choices legend={newGame.rulesLegend} options={rulesNames} value={picked} onChange={pick} />
      {picked === 'custom' ? (
        <CustomRules rules={rules} onChange={onChange} />
      ) : (
        <p className="note rules-brief">{rulesInBrief(rules)}.</p>
      )}
    </div>
  );
}
