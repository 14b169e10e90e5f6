import type { SnapshotFrom } from 'xstate';
import { useActorState, useObserved, useServices } from '../../ui/services.ts';
import type { CoachActor } from './model/coachMachine.ts';

const NO_COACH = { getSnapshot: () => undefined, subscribe: () => ({ unsubscribe() {} }) };

/** Follows the coach, which has no snapshot until it has loaded. */
export const useCoach = <Value>(select: (snapshot: SnapshotFrom<CoachActor> | undefined) => Value): Value =>
  useActorState(useObserved(useServices().table.coach) ?? NO_COACH, select);
