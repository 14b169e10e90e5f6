import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import type { Position } from '../../rules/index.ts';
import { useServices } from '../../ui/services.ts';
import { analysisMachine } from './model/analysisMachine.ts';
import { noteAnalysed } from './opening.ts';

/** What is known so far of the position on the analysis board. */
export function useAnalysis(position: Position) {
  const services = useServices();
  const [snapshot, send] = useMachine(analysisMachine, { input: { solver: services.solver, position } });
  const isCurrent = snapshot.context.position === position;
  useEffect(() => {
    if (!isCurrent) send({ type: 'SHOW', position });
  }, [isCurrent, position, send]);
  useEffect(() => noteAnalysed(position, services), [position, services]);
  return {
    weighing: isCurrent ? snapshot.context.weighing : null,
    isSearching: !isCurrent || snapshot.hasTag('searching'),
    hasFailed: isCurrent && snapshot.matches('failed'),
    retry: () => send({ type: 'SHOW', position }),
  };
}
