import { t } from '@lingui/core/macro';
import { useEffect } from 'react';
import { useObserved, useServices } from '../../ui/services.ts';
import type { Progress, Puzzles } from './model/puzzles.ts';

const KEY = 'puzzles';

/** The player's progress, with a warning for as long as it cannot be read or stored. */
export function useProgress(puzzles: Puzzles): Progress {
  const { notices } = useServices();
  const progress = useObserved(puzzles);
  const { hasStorageProblem } = progress;
  useEffect(() => {
    if (!hasStorageProblem) return;
    const text = t`Storage is not answering, so your puzzle progress may be incomplete. You can play on.`;
    notices.show({ key: KEY, lasts: 'cause', tone: 'warning', text });
    return () => notices.dismiss(KEY);
  }, [notices, hasStorageProblem]);
  return progress;
}
