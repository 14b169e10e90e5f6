import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Findings } from '../../play/deepening.ts';
import type { Position } from '../../rules/index.ts';
import { useEvaluator, useLibrary, useTable } from '../../ui/context.ts';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { takeHelp } from '../../ui/library/helpQuestion.tsx';
import { goBack } from '../../ui/navigation/visits.ts';
import { dealFinder } from './model/help.ts';

const WAITING: Findings = { answer: null, options: [], isSearching: true, hasFailed: false };

/** Whether what is found of a position may be shown. If it is from a deal of the player's, that is help. */
function useHelpFor(position: Position): boolean {
  const [table, library] = [useTable(), useLibrary()];
  const finder = useMemo(() => dealFinder({ table, library }), [table, library]);
  const { value: answered } = useLoaded(
    useCallback(async () => {
      const setup = await (await finder)(position);
      return { position, isWanted: !setup || (await takeHelp({ table, library }, setup, 'hint')) };
    }, [finder, position, table, library]),
  );
  const isDeclined = answered?.isWanted === false;
  useEffect(() => {
    if (isDeclined) goBack();
  }, [isDeclined]);
  return answered?.position === position && answered.isWanted;
}

/** What is known so far of the position on the analysis board. */
export function useAnalysis(position: Position) {
  const evaluator = useEvaluator();
  const isAllowed = useHelpFor(position);
  const [tries, setTries] = useState(0);
  const search = useMemo(() => ({ position, tries }), [position, tries]);
  const [last, setLast] = useState<{ search: object; findings: Findings }>();
  useEffect(
    () => evaluator.follow(search.position, 'analysis', (findings) => setLast({ search, findings })),
    [evaluator, search],
  );

  const findings = last?.search === search ? last.findings : evaluator.findings(position, 'analysis');
  return { ...(isAllowed ? findings : WAITING), retry: () => setTries(tries + 1) };
}
