import { useEffect, useMemo, useState } from 'react';
import type { Findings } from '../../play/deepening.ts';
import type { Position } from '../../rules/index.ts';
import { useEvaluator, useTable } from '../../ui/context.ts';
import { countPositionAsHint } from './model/help.ts';
import { tellOfHint } from './opening.ts';

/** What is known so far of the position on the analysis board. */
export function useAnalysis(position: Position) {
  const [table, evaluator] = [useTable(), useEvaluator()];
  const [tries, setTries] = useState(0);
  const search = useMemo(() => ({ position, tries }), [position, tries]);
  const [last, setLast] = useState<{ search: object; findings: Findings }>();
  useEffect(
    () => evaluator.follow(search.position, 'analysis', (findings) => setLast({ search, findings })),
    [evaluator, search],
  );
  useEffect(() => {
    if (countPositionAsHint(table, position)) tellOfHint();
  }, [position, table]);
  const findings = last?.search === search ? last.findings : evaluator.findings(position, 'analysis');
  return { ...findings, retry: () => setTries(tries + 1) };
}
