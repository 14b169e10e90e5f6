import { useImperativeHandle, useRef, useState } from 'react';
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
import { board as text } from '../../text/board.ts';
import { common } from '../../text/common.ts';
import { refusalText } from '../../text/refusals.ts';
import type { Status } from '../common/StatusLine.tsx';
import { Board, type BoardHandle, type BoardProps } from './Board.tsx';
import { type Marks, marksOf } from './marks.ts';
import { useBoardKeys } from './useBoardKeys.ts';
import { useTurned } from './useTurned.ts';

/** A 2 with several gaps, or a gap with several 2s. Each option is the cell whose tap plays its move. */
export interface Choice {
  readonly position: Position;
  readonly from: Cell;
  readonly options: ReadonlyMap<Cell, Move>;
}

export interface Voice {
  /** Shows a message and announces it. `null` takes it away. */
  say(status: Status | null): void;
  announce(text: string): void;
  readonly remark: Status | undefined;
}

interface Props extends Omit<BoardProps, 'gestures'> {
  readonly voice: Voice;
  readonly onMove: (move: Move) => void;
  /** Gets the letters that the board has no use for, and returns whether it used them. */
  readonly onLetter?: (letter: string) => boolean;
}

/** Turns taps, drags and keys into legal moves, and explains the ones that are not. */
export function PlayableBoard({ position, marks, scene, voice, onMove, onLetter, ref }: Props) {
  const board = useRef<BoardHandle>(null);
  const turned = useTurned();
  const [lastChoice, setChoice] = useState<Choice | null>(null);
  // A choice lasts for as long as there is a message to go with it.
  const choice = lastChoice?.position === position && voice.remark ? lastChoice : null;
  if (lastChoice && !choice) setChoice(null);
  useImperativeHandle(ref, () => board.current as BoardHandle);

  function cancel() {
    setChoice(null);
    voice.say(null);
  }

  function play(move: Move) {
    setChoice(null);
    onMove(move);
  }

  function refuse(card: Card, cell: Cell) {
    const move = card === GAP ? undefined : resolveMove(position, { card });
    let why = card === GAP ? text.deadGap(gapNeed(position, cell), turned) : text.missed(card);
    if (move && !move.ok && move.error.code !== 'two-needs-row') why = refusalText(move.error, turned);
    voice.say({ text: isWon(position) ? refusalText({ code: 'already-won' }) : why, tone: 'warning' });
  }

  function activate(cell: Cell): Choice | boolean {
    const chosen = choice?.options.get(cell);
    const card = position.cells[cell];
    const moves = chosen ? [chosen] : legalMoves(position).filter((move) => move.card === card || move.to === cell);
    if (choice?.from === cell) cancel();
    else if (moves.length === 1) play(moves[0]);
    else if (moves.length > 1) {
      const options = new Map(moves.map((move) => [card === GAP ? position.cells.indexOf(move.card) : move.to, move]));
      const opened = { position, from: cell, options };
      setChoice(opened);
      const question = card === GAP ? text.chooseTwo : text.chooseGap(card);
      voice.say({ text: question, tone: 'hint', actions: [{ label: common.cancel, run: cancel }] });
      return opened;
    } else {
      setChoice(null);
      refuse(card, cell);
    }
    return moves.length > 0;
  }

  function onDrop(card: Card, move: Move | undefined) {
    // The board may have changed under the drag.
    const isLegal = legalMoves(position).some((legal) => legal.card === card && legal.to === move?.to);
    if (move && isLegal) play(move);
    else refuse(card, position.cells.indexOf(card));
  }

  useBoardKeys({ position, board, choice, voice, activate, cancel, onLetter });

  const choiceMarks: Marks | null =
    choice && new Map([...marksOf('chosen', [choice.from]), ...marksOf('choice', [...choice.options.keys()])]);
  const gestures = { onActivate: (cell: Cell) => activate(cell) !== false, onDrop };
  return <Board ref={board} position={position} marks={choiceMarks ?? marks} scene={scene} gestures={gestures} />;
}
