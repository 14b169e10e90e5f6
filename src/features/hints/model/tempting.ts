import {
  cardsHome,
  type Move,
  type Option,
  opensDeadGap,
  type Position,
  playMove,
  type Step,
  sameStep,
} from '../../../rules/index.ts';

export type Temptation = Option & { readonly step: Move };

/**
 * Of the moves that stand so, the one that looks best: it lengthens a run, or at least opens a gap that is alive.
 * A move that the hint has `named` already goes first, so that a deeper search does not change the subject.
 */
export function mostTempting(
  position: Position,
  options: readonly Option[],
  standing: Option['standing'],
  named?: Step,
): Temptation | undefined {
  const appeal = ({ step }: Temptation) =>
    cardsHome(playMove(position, step)) * 2 + Number(!opensDeadGap(position, step));
  const moves = options.filter(
    (option): option is Temptation => option.standing === standing && option.step !== 'shuffle',
  );
  return moves.find(({ step }) => named && sameStep(step, named)) ?? moves.sort((a, b) => appeal(b) - appeal(a)).at(0);
}
