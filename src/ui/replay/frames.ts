import { t } from '@lingui/core/macro';
import type { Game, GameEvent } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { phaseOf, type Step } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { stepName } from '../board/labels.ts';

function eventName(event: GameEvent, step: Step | null, turned: boolean): string {
  switch (event.type) {
    case 'dealt':
      return t`The deal`;
    case 'undone':
      return t`Undo`;
    case 'redone':
      return t`Redo`;
    case 'restarted':
      return t`Restart`;
    case 'helped':
      return { hint: t`Hint`, autoplay: t`The coach took over`, solution: t`Saw a solution` }[event.kind];
    default:
      return stepName(step ?? 'shuffle', turned);
  }
}

/** What led to a frame, in words. */
export function frameName(game: Game, { mode, frames }: Timeline, index: number, turned: boolean): string {
  const { step } = game.nodes[frames[index]];
  if (mode === 'history') return eventName(game.events[index], step, turned);
  return step ? stepName(step, turned) : t`The deal`;
}

/** Where a replay stands: `12 of 119: 8♠`. */
export function frameCaption(game: Game, timeline: Timeline, index: number, turned: boolean): string {
  const [step, steps, name] = [
    number(index),
    number(timeline.frames.length - 1),
    frameName(game, timeline, index, turned),
  ];
  const ending = { playing: '', stuck: '', won: t`Won`, lost: t`Lost` }[
    phaseOf(game.nodes[timeline.frames[index]].position)
  ];
  return [t`${step} of ${steps}: ${name}`, ending].filter(Boolean).join(' · ');
}

/** The step played from a frame that is not the last. */
export const stepFrom = (game: Game, { frames }: Timeline, index: number): Step =>
  game.nodes[frames[index + 1]].step as Step;
