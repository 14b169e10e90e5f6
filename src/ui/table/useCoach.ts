import { useEffect, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { CoachActor } from '../../../machines/coach.ts';
import { useServices } from '../services.ts';

/** Like `useSelector`, but its render can wait in a transition, behind a tapped card. `select` must not change. */
export function useCoach<Value>(select: (snapshot: SnapshotFrom<CoachActor>) => Value): Value {
  const { coach } = useServices().table;
  const [value, setValue] = useState(() => select(coach.getSnapshot()));
  useEffect(() => {
    setValue(select(coach.getSnapshot()));
    return coach.subscribe((snapshot) => setValue(select(snapshot))).unsubscribe;
  }, [coach, select]);
  return value;
}
