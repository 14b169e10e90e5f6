import { useEffect } from 'react';
import type { SnapshotFrom } from 'xstate';
import type { CoachActor } from '../../../machines/coach.ts';
import { useTurned } from '../board/view.ts';
import type { CoachRemark } from '../coach/coachRemark.ts';
import { useActorState, useServices } from '../services.ts';
import { EXTRAS } from './laterParts.ts';

const whenAsked = (snapshot: SnapshotFrom<CoachActor>) => (snapshot.context.task === 'nothing' ? undefined : snapshot);

/** What the coach has to say, if it was asked. Each new remark is announced. */
export function useCoachRemark(announce: (text: string) => void): CoachRemark | undefined {
  const { coach } = useServices().table;
  const turned = useTurned();
  const asked = useActorState(coach, whenAsked);
  const remark = asked && EXTRAS.module?.coachRemarkOf(asked, turned, coach);
  const words = remark?.isDraft ? undefined : (remark?.speech ?? remark?.text);
  useEffect(() => {
    if (words) announce(words);
  }, [words, announce]);
  return remark;
}
