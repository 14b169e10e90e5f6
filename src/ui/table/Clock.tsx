import { useEffect, useState } from 'react';
import { duration } from '../../text/format.ts';
import { useServices } from '../services.ts';

const TICK_MS = 250;

export function Clock() {
  const { elapsed } = useServices().table;
  const [, setSeconds] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setInterval> | undefined;
    function restart() {
      clearInterval(timer);
      timer = setInterval(() => setSeconds(Math.floor(elapsed() / 1000)), TICK_MS);
    }
    restart();
    // A tick in the middle of a tap would make its card late.
    addEventListener('pointerdown', restart);
    return () => {
      clearInterval(timer);
      removeEventListener('pointerdown', restart);
    };
  }, [elapsed]);
  return duration(elapsed());
}
