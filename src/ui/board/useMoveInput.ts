import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import {
  type Card,
  type Cell,
  GAP,
  gapNeed,
  isWon,
  legalMoves,
  type Move,
  type Position,
  resolveMove,
} from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { refusalText } from '../../text/refusals.ts';
import { deadGapText } from './labels.ts';
import { placed, type Remark, type Remarks } from './useRemarks.ts';

/** A card with several gaps, or a gap with several cards.  Each option is the cell whose tap plays its move. */
interface Choice {
  readonly position: Position;
  readonly from: Cell;
  readonly options: ReadonlyMap<Cell, Move>;
}

export interface MoveInput {
  readonly moves: readonly Move[];
  readonly choice: Choice | null;
  /** Plays the cell's move or opens its choice, and gives the choice or whether there was anything to do. */
  activate(cell: Cell): Choice | boolean;
  /** `move` is missing when the card was let go away from any gap that takes it. */
  drop(card: Card, move: Move | undefined): void;
  cancel(): void;
}

function whyNot(position: Position, cell: Cell, turned: boolean): string {
  const held = position.cells[cell];
  if (held === GAP && position.rules.fill) return t`Neither side of this gap takes a card.`;
  if (held === GAP) return deadGapText(gapNeed(position, cell), turned);
  const move = resolveMove(position, { card: held });
  if (!move.ok && move.error.code !== 'two-needs-row') return refusalText(move.error, turned);
  const card = cardInSigns(held);
  return t`Drop ${card} on the gap that takes it, or just tap it.`;
}

function questionFor(held: Card, moves: readonly Move[], turned: boolean): string {
  const isTwoSided = moves.some(({ side }) => side === 'before');
  if (held === GAP) return isTwoSided ? t`Choose a card for this gap.` : t`Choose a 2 for this gap.`;
  const card = cardInSigns(held);
  if (isTwoSided) return t`Choose a gap for ${card}.`;
  return turned ? t`Choose a column for ${card}.` : t`Choose a row for ${card}.`;
}

/** Turns a cell that the player picks into a legal move, and explains the ones that are not. */
export function useMoveInput(
  position: Position,
  turned: boolean,
  remarks: Remarks,
  onMove: (move: Move) => void,
  aim?: Remark['aim'],
): MoveInput {
  const moves = useMemo(() => legalMoves(position), [position]);
  const [lastChoice, setChoice] = useState<Choice | null>(null);
  // A choice lasts for as long as there is a message to go with it.
  const choice = lastChoice?.position === position && remarks.current ? lastChoice : null;
  if (lastChoice && !choice) setChoice(null);

  function cancel() {
    setChoice(null);
    remarks.say(null);
  }

  function play(move: Move) {
    setChoice(null);
    onMove(move);
  }

  function refuse(cell: Cell) {
    if (cell === aim?.cell) {
      cancel();
      return aim.showHow();
    }
    setChoice(null);
    // A press on a won board skips the celebration, and is no mistake.
    if (!isWon(position)) remarks.say({ text: whyNot(position, cell, turned), tone: 'warning' });
  }

  function activate(cell: Cell): Choice | boolean {
    const chosen = choice?.options.get(cell);
    const card = position.cells[cell];
    const meant = chosen ? [chosen] : moves.filter((move) => move.card === card || move.to === cell);
    if (choice?.from === cell) cancel();
    else if (meant.length === 1) play(meant[0]);
    else if (meant.length === 0) refuse(cell);
    else {
      // The keys offer the first, which for a card is the gap that a log means without a `+`.
      const inOrder = meant.sort((a, b) => Number(a.side === 'before') - Number(b.side === 'before'));
      const options = new Map(
        inOrder.map((move) => [card === GAP ? position.cells.indexOf(move.card) : move.to, move]),
      );
      const opened = { position, from: cell, options };
      setChoice(opened);
      remarks.say({
        ...placed(turned, (isTurned) => questionFor(card, meant, isTurned)),
        tone: 'hint',
        actions: [{ label: t`Cancel`, run: cancel }],
      });
      return opened;
    }
    return meant.length > 0 || cell === aim?.cell;
  }

  function drop(card: Card, move: Move | undefined) {
    // The board may have changed under the drag.
    const legal = moves.find((one) => one.card === card && one.to === move?.to);
    if (legal) play(legal);
    else refuse(position.cells.indexOf(card));
  }

  return { moves, choice, activate, drop, cancel };
}
