import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import type { Outcome } from '../../game/index.ts';
import { rulesTitles } from '../../text/rules.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { Select } from '../../ui/kit/fields.tsx';
import { close } from '../../ui/kit/icons.ts';
import { outcomeNames } from '../../ui/library/GameFacts.tsx';
import { useFilter } from '../../ui/navigation/location.ts';
import { type Kind, kindsIn, type Row } from './rows.ts';

const kindNames = (): Record<Kind, string> => ({ all: t`All games`, ...rulesTitles(), starred: t`Starred` });
const resultNames = () => ({ all: t({ message: 'All', context: 'filter' }), ...outcomeNames() });

/** The filters, which are kept in the address. */
export function useFilters() {
  const [kind, setKind] = useFilter<Exclude<Kind, 'all'>>('rules', kindNames());
  const [result, setResult] = useFilter<Outcome>('result', resultNames());
  return { kind, setKind, result, setResult };
}

/** It offers only what the player has, and is not there while that leaves no choice. */
export function GameFilter({ rows }: { rows: readonly Row[] }) {
  const { kind, setKind, result, setResult } = useFilters();
  const kinds = useMemo(() => kindsIn(rows), [rows]);
  const options = (Object.entries(kindNames()) as [Kind, string][]).filter(([one]) => one === kind || kinds.has(one));
  const outcome = resultNames()[result];
  return (
    <>
      {result !== 'all' && (
        <button type="button" className="button" title={t`Show all games`} onClick={() => setResult('all')}>
          {outcome} <Icon svg={close} />
        </button>
      )}
      {(options.length > 2 || kind !== 'all') && (
        <select aria-label={t`Game`} value={kind} onChange={({ target }) => setKind(target.value as Kind)}>
          {options.map(([one, name]) => (
            <option key={one} value={one}>
              {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

export function ResultFilter() {
  const { result, setResult } = useFilters();
  const options = Object.entries(resultNames()) as [typeof result, string][];
  return <Select label={t`List games by result`} options={options} value={result} onChange={setResult} />;
}
