import { useEffect, useState } from 'react';
import { duration } from '../../text/format.ts';
import { useServices } from '../services.ts';

const TICK_MS = 250;

export function Clock() {
  const { elapsed } = useServices().table;
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor(elapsed() / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [elapsed]);
  return duration(elapsed());
}
