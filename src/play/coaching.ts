import { createActor } from 'xstate';
import { type CoachActor, coachMachine } from '../../machines/coach.ts';
import type { Solver } from '../../machines/solverPort.ts';
import { commandFor, positionOf } from '../game/index.ts';
import type { SettingsStore } from './device.ts';
import type { Table } from './table.ts';

/** Starts a coach that follows the table's game, and records its help there. */
export function seatCoach(table: Table, solver: Solver, settings: SettingsStore): CoachActor {
  const input = { solver, position: positionOf(table.current()), meter: settings.get().meter };
  const coach = createActor(coachMachine, { input }).start();
  table.game.subscribe(({ context }) => {
    const position = positionOf(context.game);
    if (position !== coach.getSnapshot().context.position) coach.send({ type: 'POSITION', position });
  });
  settings.subscribe(() => coach.send({ type: 'METER', on: settings.get().meter }));
  coach.on('hinted', () => table.record({ type: 'help', kind: 'hint' }));
  coach.on('step', ({ step, task }) => {
    if (task === 'autoplay' && !table.current().help.includes(task)) table.record({ type: 'help', kind: task });
    const before = table.current();
    table.record(commandFor(step));
    // A full log refuses the step, and nothing would ever move the coach on.
    if (table.current() === before) coach.send({ type: 'STOP' });
  });
  table.coach.set(coach);
  return coach;
}
