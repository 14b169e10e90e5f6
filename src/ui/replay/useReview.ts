import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import { analysisMachine } from '../../../machines/analysis.ts';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Review } from '../../rules/index.ts';
import { useServices } from '../services.ts';

export interface Reviewing {
  readonly state: 'working' | 'done' | 'failed';
  readonly review: Review | null;
  readonly restart: () => void;
}

/** The review of the line on screen, while one is wanted. It starts again when another line is followed. */
export function useReview(game: Game, timeline: Timeline, isWanted: boolean): Reviewing | null {
  const { solver } = useServices();
  const [{ value, context }, send] = useMachine(analysisMachine, { input: { solver, game } });
  const [line, setLine] = useState<Timeline['frames'] | null>(null);
  const isShown = isWanted && timeline.mode === 'line';
  if (isShown && line?.at(-1) !== timeline.frames.at(-1)) setLine(timeline.frames);
  useEffect(() => {
    if (line) send({ type: 'START', frames: line });
  }, [line, send]);

  if (!isShown) return null;
  const restart = () => send({ type: 'START', frames: timeline.frames });
  const isCurrent = value !== 'closed' && context.frames.at(-1) === timeline.frames.at(-1);
  return isCurrent ? { state: value, review: context.review, restart } : { state: 'working', review: null, restart };
}
