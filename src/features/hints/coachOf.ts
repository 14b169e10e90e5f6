import { t } from '@lingui/core/macro';
import type { Services } from '../../play/services.ts';
import { startCoach } from './model/coaching.ts';
import type { CoachActor } from './model/coachMachine.ts';

/** The table's coach, which is started by the first call. */
export function coachOf({ table, solver, settings, notices }: Services): CoachActor {
  const seated = table.coach.get();
  if (seated) return seated;
  const coach = startCoach(table, solver, settings);
  coach.on('recovered', () => notices.dismiss('coach'));
  coach.on('failed', () => {
    const text = t`The coach could not run. You can play on, and ask again later.`;
    notices.show({ key: 'coach', lasts: 'screen', tone: 'warning', text });
  });
  return coach;
}
