import { t } from '@lingui/core/macro';
import { useEffect, useReducer } from 'react';
import { type Game, lastEvent } from '../../game/index.ts';
import { duration, number } from '../../text/format.ts';
import { useObserved, useTable } from '../../ui/context.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Each tick costs a frame, and so battery. So after a whole minute without a move it shows only minutes. */
export function Clock({ game }: { game: Game }) {
  const table = useTable();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const isRunning = useObserved(table.isClockRunning);
  const elapsed = table.elapsed();
  const wholeMinutes = Math.floor(elapsed / MINUTE);
  // It changes as a minute turns, as 1:46 followed by "1 min" would look like a step back.
  const isResting = wholeMinutes > Math.ceil(lastEvent(game).clock / MINUTE);
  useEffect(() => {
    const step = isResting ? MINUTE : SECOND;
    const timer = isRunning ? setTimeout(tick, step - Math.floor(elapsed % step)) : undefined;
    return () => clearTimeout(timer);
  });
  const minutes = number(wholeMinutes);
  return <span>{isResting ? t`${minutes} min` : duration(elapsed)}</span>;
}
