import { useSyncExternalStore } from 'react';
import { dailyDeal } from '../../rules/index.ts';

/** The clock is asked again and again, as a timer for midnight would sleep with the device and miss a new time zone. */
function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** The number of today's deal. */
export const useToday = (): number => useSyncExternalStore(watchClock, () => dailyDeal(new Date()));

function minutesToMidnight(): number {
  const now = new Date();
  return Math.ceil((+new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1) - +now) / 60_000);
}

export const useMinutesToNextDeal = (): number => useSyncExternalStore(watchClock, minutesToMidnight);
