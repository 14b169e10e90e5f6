import { t } from '@lingui/core/macro';
import { useCallback, useEffect } from 'react';
import { isVisible } from '../../platform/device.ts';
import { useObserved } from '../../ui/context.ts';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import { notices } from '../../ui/notices/notices.ts';
import { useToday } from '../daily/useToday.ts';
import type { Progress, Puzzles } from './model/puzzles.ts';

const KEY = 'puzzles';

/** The player's progress once it has been read, with a warning for as long as it cannot be read or stored. */
export function useProgress(puzzles: Puzzles): Progress | undefined {
  const { value: isRead } = useLoaded(useCallback(() => puzzles.load().then(() => true), [puzzles]));

  // A tab that slept may not have heard what another stored.
  useEffect(() => isVisible.subscribe(() => void (isVisible.get() && puzzles.load())), [puzzles]);
  // Mistakes fall due at midnight.
  useToday();

  const progress = useObserved(puzzles);
  const hasStorageProblem = isRead && progress.hasStorageProblem;
  useEffect(() => {
    if (!hasStorageProblem) return;
    const text = t`Storage is not answering, so your puzzle progress may be incomplete. You can play on.`;
    notices.show({ key: KEY, lasts: 'cause', tone: 'warning', text });
    return () => notices.dismiss(KEY);
  }, [hasStorageProblem]);
  return isRead ? progress : undefined;
}
