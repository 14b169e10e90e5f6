import './forms.css';
import { useId } from 'react';

interface ChoicesProps<Value extends string> {
  readonly legend: string;
  readonly options: Readonly<Partial<Record<Value, string>>>;
  readonly value: Value | null;
  readonly onChange: (value: Value) => void;
  readonly hideLegend?: boolean;
}

/** Radio buttons that look like a row of chips. */
export function Choices<Value extends string>({ legend, options, value, onChange, hideLegend }: ChoicesProps<Value>) {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend className={hideLegend ? 'unseen' : undefined}>{legend}</legend>
      <div>
        {(Object.entries(options) as [Value, string][]).map(([option, label]) => (
          <label key={option} data-checked={option === value || undefined}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, name: string, language?: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>) {
  const id = useId();
  return (
    <div className="field-label">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map(([option, name, language]) => (
          <option key={option} value={option} lang={language}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, note, isOn, onChange }: SwitchProps) {
  const id = useId();
  return (
    <label className="switch row">
      <span>
        <span id={id}>{label}</span>
        {note && <small id={`${id}-note`}>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={isOn}
        aria-labelledby={id}
        aria-describedby={note && `${id}-note`}
        onChange={() => onChange(!isOn)}
      />
    </label>
  );
}
