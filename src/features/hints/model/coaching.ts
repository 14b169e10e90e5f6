import { createActor } from 'xstate';
import { commandFor, currentNode, cursorOf, lastEvent, positionOf } from '../../../game/index.ts';
import type { Owners } from '../../../play/choosing.ts';
import type { Evaluator } from '../../../play/evaluator.ts';
import { recordHelp } from '../../../play/help.ts';
import { isOver } from '../../../rules/index.ts';
import { type CoachActor, coachMachine, isPlaying } from './coachMachine.ts';
import { type Warning, warningsMachine } from './warningsMachine.ts';

/** Starts a coach that follows the table's game, and records its help there. */
export function startCoach(owners: Owners, evaluator: Evaluator): CoachActor {
  const { table } = owners;
  const input = { evaluator, position: positionOf(table.current()) };
  const coach = createActor(coachMachine, { input }).start();
  table.game.subscribe(({ context }) => {
    const position = positionOf(context.game);
    if (position !== coach.getSnapshot().context.position) coach.send({ type: 'POSITION', position });
  });
  coach.on('hinted', () => {
    if (!isOver(table.game.getSnapshot().context.phase)) void recordHelp(owners, table.current(), 'hint');
  });
  coach.on('step', ({ step, task }) => {
    if (task === 'autoplay' && !table.current().help.autoplay) void recordHelp(owners, table.current(), task);
    const before = table.current();
    table.record(commandFor(step));
    // A full log refuses the step, and nothing would ever move the coach on.
    if (table.current() === before) coach.send({ type: 'STOP' });
  });
  table.onInterrupt(() => coach.send({ type: 'STOP' }));
  return coach;
}

/**
 * Starts checking the player's own steps, and records each warning as a hint. `onWarning` gets the warning that stands,
 * or `null`. The result stops the checking, so that no warning counts that nobody could see.
 */
export function startWarnings(
  owners: Owners,
  evaluator: Evaluator,
  coach: CoachActor,
  onWarning: (warning: Warning | null) => void,
): () => void {
  const { table } = owners;
  const warnings = createActor(warningsMachine, { input: { check: evaluator.check } }).start();
  warnings.subscribe(({ context }) => onWarning(context.warning));
  warnings.on('warned', () => recordHelp(owners, table.current(), 'hint'));
  let seen = table.current();
  const following = table.game.subscribe(({ context: { game: now } }) => {
    const before = seen;
    seen = now;
    if (now.id === before.id && cursorOf(now) === cursorOf(before)) return;
    const [{ parent, step }, { task }] = [currentNode(now), coach.getSnapshot().context];
    if (now.id === before.id && lastEvent(now).type === 'undone') return warnings.send({ type: 'UNDONE' });
    const isStep = now.id === before.id && parent === cursorOf(before);
    if (!isStep || !step || isPlaying(task)) return warnings.send({ type: 'JUMPED' });
    const position = positionOf(before);
    const advice = evaluator.hintedAt(position);
    warnings.send({ type: 'PLAYED', played: { from: parent, to: cursorOf(now), position, step, advice } });
  });
  return () => {
    following.unsubscribe();
    warnings.stop();
  };
}
