import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import type { Position } from '../../rules/index.ts';
import { useEvaluator, useTable } from '../../ui/context.ts';
import { analysisMachine } from './model/analysisMachine.ts';
import { countPositionAsHint } from './model/help.ts';
import { tellOfHint } from './opening.ts';

/** What is known so far of the position on the analysis board. */
export function useAnalysis(position: Position) {
  const table = useTable();
  const [snapshot, send] = useMachine(analysisMachine, { input: { solver: useEvaluator(), position } });
  const isCurrent = snapshot.context.position === position;
  useEffect(() => {
    if (!isCurrent) send({ type: 'SHOW', position });
  }, [isCurrent, position, send]);
  useEffect(() => {
    if (countPositionAsHint(table, position)) tellOfHint();
  }, [position, table]);
  return {
    weighing: isCurrent ? snapshot.context.weighing : null,
    isSearching: !isCurrent || snapshot.hasTag('searching'),
    hasFailed: isCurrent && snapshot.matches('failed'),
    retry: () => send({ type: 'SHOW', position }),
  };
}
