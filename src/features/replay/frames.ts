import { t } from '@lingui/core/macro';
import { type Game, type GameEvent, movesTo } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { phaseOf, type Step } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { stepName } from '../../text/steps.ts';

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

function placeText(game: Game, timeline: Timeline, index: number, name: string): string {
  const { mode, frames } = timeline;
  const [node, end] = [game.nodes[frames[index]], game.nodes[frames[frames.length - 1]]];
  if (mode === 'history') {
    const [step, steps] = [number(index), number(frames.length - 1)];
    return t`Step ${step} of ${steps}: ${name}`;
  }
  const [move, moves, shuffle] = [number(movesTo(node)), number(movesTo(end)), number(node.position.shufflesUsed)];
  if (node.step === 'shuffle') return t`Shuffle ${shuffle}, after move ${move} of ${moves}`;
  return node.step ? t`Move ${move} of ${moves}: ${name}` : name;
}

/** Where a replay stands: `Move 12 of 116: 8♠`. Moves are counted as the table counts them, without the shuffles. */
export function frameCaption(game: Game, timeline: Timeline, index: number, turned: boolean): string {
  const { position } = game.nodes[timeline.frames[index]];
  const ending = { playing: '', stuck: '', won: t`Won`, lost: t`Lost` }[phaseOf(position)];
  return [placeText(game, timeline, index, frameName(game, timeline, index, turned)), ending]
    .filter(Boolean)
    .join(' · ');
}

/** The number that the table showed after a frame's move. Any other frame has none. */
export function moveNumber(game: Game, { mode, frames }: Timeline, index: number): string {
  const node = game.nodes[frames[index]];
  const isMove = mode === 'history' ? game.events[index].type === 'moved' : node.step && node.step !== 'shuffle';
  return isMove ? number(movesTo(node)) : '';
}
