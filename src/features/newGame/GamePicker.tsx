import { t } from '@lingui/core/macro';
import { useEffect, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { PRESETS, type Rules, type RulesName, rulesName } from '../../rules/index.ts';
import { rulesTitle } from '../../text/rules.ts';
import { rulesInBrief } from '../help/rulesInWords.ts';
import { CustomRules } from './CustomRules.tsx';
import { gamesOnOffer } from './model/offers.ts';
import { differenceText, effortText } from './presetNotes.ts';

interface Props {
  /** The rules of the game last played. */
  readonly last: Rules;
  readonly rules: Rules;
  readonly showsAll: boolean;
  readonly onChange: (rules: Rules) => void;
}

export function GamePicker({ last, rules, showsAll, onChange }: Props) {
  // Custom stays open while its words pass through those of a preset.
  const [picked, setPicked] = useState(() => rulesName(rules));
  const group = useId();
  const element = useRef<HTMLDivElement>(null);
  const { first, more } = gamesOnOffer(last);
  const wasCustom = first.includes('custom');

  // A small screen has no room for all three.
  useEffect(() => {
    element.current?.querySelector('[data-checked]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  // The button that showed the other games had the focus, and is gone.
  useEffect(() => {
    if (showsAll) element.current?.querySelectorAll('input')[first.length].focus();
  }, [showsAll, first.length]);

  function pick(name: RulesName) {
    flushSync(() => setPicked(name));
    if (name !== 'custom') onChange(PRESETS[name]);
    else if (wasCustom) onChange(last);
    // On a phone its fields start below the edge of the dialog.
    else element.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }

  const noteOn = (name: RulesName) =>
    name === 'custom' && wasCustom ? rulesInBrief(picked === name ? rules : last) : differenceText(name);
  return (
    <div ref={element}>
      <fieldset className="choices presets">
        <legend className="unseen">{t`Game`}</legend>
        <div>
          {(showsAll ? [...first, ...more] : first).map((name) => (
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
              <span id={`${group}${name}-how`}>{noteOn(name)}</span>
            </label>
          ))}
        </div>
      </fieldset>
      {showsAll && picked === 'custom' && <CustomRules rules={rules} onChange={onChange} />}
    </div>
  );
}
