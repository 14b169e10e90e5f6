import { t } from '@lingui/core/macro';
import { phaseIn } from '../../game/index.ts';
import type { Owners } from '../../play/choosing.ts';
import type { Evaluator } from '../../play/evaluator.ts';
import { isOver } from '../../rules/index.ts';
import { confirmHelp } from '../../ui/library/helpQuestion.tsx';
import { notices } from '../../ui/notices/notices.ts';
import { type CoachRemark, coachRemarkOf } from './coachRemark.ts';
import { stopAutoplayOnInput } from './interrupting.ts';
import { startCoach } from './model/coaching.ts';
import type { CoachActor } from './model/coachMachine.ts';

/** Starts the table's coach. `onAdvice` gets what it has to say, for as long as it has a task. */
export function startHints(
  owners: Owners,
  evaluator: Evaluator,
  onAdvice: (advice: ((turned: boolean) => CoachRemark) | undefined) => void,
): CoachActor {
  const coach = startCoach(owners, evaluator);
  coach.subscribe((snapshot) =>
    onAdvice(
      snapshot.context.task === 'nothing'
        ? undefined
        : (turned) => coachRemarkOf(snapshot, turned, coach, owners.table),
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

/** The one-tap finish is no help. Nor is a hint on a board that is over, which only says so. */
export async function askCoach(owners: Owners, coach: CoachActor, type: 'HINT' | 'AUTOPLAY' | 'FINISH'): Promise<void> {
  const game = owners.table.current();
  const isHelp = type !== 'FINISH' && !isOver(phaseIn(game));
  if (!isHelp || (await confirmHelp(owners, game, type === 'HINT' ? 'hint' : 'autoplay'))) coach.send({ type });
}
