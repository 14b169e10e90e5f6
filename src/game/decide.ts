import {
  fail,
  formatStep,
  isOver,
  isWon,
  type MoveRefusal,
  type MoveRequest,
  ok,
  phaseOf,
  type Result,
  requestFor,
  resolveMove,
  type ShuffleRefusal,
  type Step,
  shuffleRefusal,
} from '../rules/index.ts';
import { type HelpKind, MAX_EVENTS, type PlayFact } from './events.ts';
import { cursorOf, type Game, isTouched, positionOf, ROOT, redoTarget, undoTarget } from './game.ts';

export type Command =
  | ({ readonly type: 'move' } & MoveRequest)
  | { readonly type: 'shuffle' | 'undo' | 'redo' | 'restart' | 'resign' }
  | { readonly type: 'help'; readonly kind: HelpKind };

export type Refusal =
  | MoveRefusal
  | ShuffleRefusal
  | {
      readonly code:
        | 'nothing-to-undo'
        | 'nothing-to-redo'
        | 'already-at-start'
        | 'resigned'
        | 'cannot-resign'
        | 'too-many-events';
    };

export const commandFor = (step: Step): Command =>
  step === 'shuffle' ? { type: 'shuffle' } : { type: 'move', ...requestFor(step) };

/** What a command would add to the log, or why it is refused. Play, loading and import all ask here. */
export function decide(game: Game, command: Command): Result<PlayFact, Refusal> {
  if (game.events.length >= MAX_EVENTS) return fail({ code: 'too-many-events' });
  const position = positionOf(game);
  if (game.hasResigned && ['move', 'shuffle', 'resign'].includes(command.type)) return fail({ code: 'resigned' });
  switch (command.type) {
    case 'move': {
      const move = resolveMove(position, command);
      if (move.ok) return ok({ type: 'moved', move: formatStep(move.value) });
      return isWon(position) ? fail({ code: 'already-won' }) : move;
    }
    case 'shuffle': {
      const refusal = shuffleRefusal(position);
      return refusal ? fail(refusal) : ok({ type: 'shuffled' });
    }
    case 'undo':
      return undoTarget(game) === null ? fail({ code: 'nothing-to-undo' }) : ok({ type: 'undone' });
    case 'redo':
      return redoTarget(game) === null ? fail({ code: 'nothing-to-redo' }) : ok({ type: 'redone' });
    case 'restart':
      return cursorOf(game) === ROOT ? fail({ code: 'already-at-start' }) : ok({ type: 'restarted' });
    case 'resign':
      // With one-sided gaps the moves run out by themselves.
      return game.rules.fill && isTouched(game) && !isOver(phaseOf(position))
        ? ok({ type: 'resigned' })
        : fail({ code: 'cannot-resign' });
    case 'help':
      return ok({ type: 'helped', kind: command.kind });
  }
}
