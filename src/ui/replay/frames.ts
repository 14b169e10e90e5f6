import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Step } from '../../rules/index.ts';
import { eventName, stepName, replay as text } from '../../text/replay.ts';

/** What led to a frame, in words. */
export function frameName(game: Game, { mode, frames }: Timeline, index: number): string {
  const { step } = game.nodes[frames[index]];
  if (mode === 'history') return eventName(game.events[index], step);
  return step ? stepName(step) : text.opening;
}

/** The step played from a frame that is not the last. */
export const stepFrom = (game: Game, { frames }: Timeline, index: number): Step =>
  game.nodes[frames[index + 1]].step as Step;
