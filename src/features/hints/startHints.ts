import { t } from '@lingui/core/macro';
import type { Evaluator } from '../../play/evaluator.ts';
import type { Table } from '../../play/table.ts';
import { notices } from '../../ui/notices/notices.ts';
import { type CoachRemark, coachRemarkOf } from './coachRemark.ts';
import { stopAutoplayOnInput } from './interrupting.ts';
import { startCoach } from './model/coaching.ts';
import type { CoachActor } from './model/coachMachine.ts';

/** Starts the table's coach. `onAdvice` gets what it has to say, for as long as it has a task. */
export function startHints(
  table: Table,
  evaluator: Evaluator,
  onAdvice: (advice: ((turned: boolean) => CoachRemark) | undefined) => void,
): CoachActor {
  const coach = startCoach(table, evaluator);
  coach.subscribe((snapshot) =>
    onAdvice(
      snapshot.context.task === 'nothing' ? undefined : (turned) => coachRemarkOf(snapshot, turned, coach, table),
    ),
  );
  coach.on('recovered', () => notices.dismiss('coach'));
  coach.on('failed', () => {
    const text = t`The coach could not run. You can play on, and ask again later.`;
    notices.show({ key: 'coach', lasts: 'screen', tone: 'warning', text });
  });
  stopAutoplayOnInput(coach);
  return coach;
}
