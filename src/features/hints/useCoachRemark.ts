import { useEffect } from 'react';
import { useTurned } from '../../ui/board/view.ts';
import { useServices } from '../../ui/services.ts';
import { EXTRAS } from '../table/laterParts.ts';
import type { CoachRemark } from './coachRemark.ts';
import { useCoach } from './useCoach.ts';

/** What the coach has to say, if it was asked. Each new remark is announced. */
export function useCoachRemark(announce: (text: string) => void): CoachRemark | undefined {
  const services = useServices();
  const turned = useTurned();
  const asked = useCoach((snapshot) => (snapshot?.context.task === 'nothing' ? undefined : snapshot));
  const remark = asked && EXTRAS.module?.coachRemarkOf(asked, turned, services);
  const words = remark?.isDraft ? undefined : (remark?.speech ?? remark?.text);
  useEffect(() => {
    if (words) announce(words);
  }, [words, announce]);
  return remark;
}
