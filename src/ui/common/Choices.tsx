import './forms.css';
import { useId } from 'react';

interface Props<Value extends string> {
  readonly legend: string;
  readonly options: Readonly<Partial<Record<Value, string>>>;
  readonly value: Value | null;
  readonly onChange: (value: Value) => void;
  readonly hideLegend?: boolean;
}

/** Radio buttons that look like a row of chips. */
export function Choices<Value extends string>({ legend, options, value, onChange, hideLegend }: Props<Value>) {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend className={hideLegend ? 'unseen' : undefined}>{legend}</legend>
      <div>
        {(Object.entries(options) as [Value, string][]).map(([option, label]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
