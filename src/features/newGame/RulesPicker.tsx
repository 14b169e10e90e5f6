import { t } from '@lingui/core/macro';
import { useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { PRESET_NAMES, PRESETS, type Rules, type RulesName, rulesName } from '../../rules/index.ts';
import { rulesTitle } from '../../text/rules.ts';
import { CustomRules } from './CustomRules.tsx';
import { differenceText, effortText } from './presetNotes.ts';

interface Props {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

export function RulesPicker({ rules, onChange }: Props) {
  // Custom stays open while its words pass through those of a preset.
  const [picked, setPicked] = useState(() => rulesName(rules));
  const group = useId();
  const element = useRef<HTMLDivElement>(null);
  function pick(name: RulesName) {
    flushSync(() => setPicked(name));
    if (name !== 'custom') onChange(PRESETS[name]);
    // On a phone its fields start below the edge of the dialog.
    else element.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <div ref={element}>
      <fieldset className="choices presets">
        <legend>{t`Rules`}</legend>
        <div>
          {[...PRESET_NAMES, 'custom' as const].map((name) => (
            <label key={name} data-checked={name === picked || undefined}>
              <input
                type="radio"
                name={group}
                checked={name === picked}
                aria-labelledby={`${group}${name}`}
                aria-describedby={`${group}${name}-how ${group}${name}-effort`}
                onChange={() => pick(name)}
              />
              <b id={`${group}${name}`}>{rulesTitle(name)}</b>
              <small id={`${group}${name}-effort`}>{name === 'custom' ? '' : effortText(name)}</small>
              <span id={`${group}${name}-how`}>{differenceText(name)}</span>
            </label>
          ))}
        </div>
      </fieldset>
      {picked === 'custom' && <CustomRules rules={rules} onChange={onChange} />}
    </div>
  );
}
