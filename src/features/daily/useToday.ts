import { useSyncExternalStore } from 'react';
import { isVisible } from '../../platform/device.ts';
import { dailyDeal } from '../../rules/index.ts';

const MINUTE_MS = 60_000;

/** The clock is asked at each full minute, as a timer for midnight would sleep with the device and miss a new time zone. */
function watchClock(onTick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function tick() {
    clearTimeout(timer);
    timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
    onTick();
  }
  tick();
  const stop = isVisible.subscribe(tick);
  return () => {
    stop();
    clearTimeout(timer);
  };
}

/** The number of today's deal. */
export const useToday = (): number => useSyncExternalStore(watchClock, () => dailyDeal(new Date()));

function minutesToMidnight(): number {
  const now = new Date();
  return Math.ceil((+new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1) - +now) / MINUTE_MS);
}

export const useMinutesToNextDeal = (): number => useSyncExternalStore(watchClock, minutesToMidnight);
