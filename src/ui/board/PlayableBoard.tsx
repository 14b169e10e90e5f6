import { t } from '@lingui/core/macro';
import { type ReactNode, useRef } from 'react';
import type { Cell, Move, Position } from '../../rules/index.ts';
import { useSettings } from '../services.ts';
import { Board, type BoardHandle } from './Board.tsx';
import type { Scene } from './Felt.tsx';
import { type Marks, marksOf } from './marks.ts';
import { useBoardKeys } from './useBoardKeys.ts';
import { useMoveInput } from './useMoveInput.ts';
import type { Remarks } from './useRemarks.ts';
import { useBoardView } from './view.ts';

interface Props {
  readonly position: Position;
  readonly marks?: Marks;
  readonly overlay?: ReactNode;
  readonly scene?: Scene;
  readonly remarks: Remarks;
  readonly onMove: (move: Move) => void;
  /** Gets the letters that the board has no use for, and returns whether it used them. */
  readonly onLetter?: (letter: string) => boolean;
}

const HOLD_MS = { short: 500, normal: 1500, long: 3000, off: null };

/** A board that is played by taps, drags and keys. */
export function PlayableBoard({ position, marks, overlay, scene, remarks, onMove, onLetter }: Props) {
  const board = useRef<BoardHandle>(null);
  const view = useBoardView(position);
  const { hold, slowTaps } = useSettings();
  const input = useMoveInput(position, view.turned, remarks, onMove);
  const { moves, choice, activate, drop } = input;
  useBoardKeys({ position, turned: view.turned, board, input, remarks, onLetter });

  const choiceMarks: Marks | null =
    choice && new Map([...marksOf('chosen', [choice.from]), ...marksOf('choice', [...choice.options.keys()])]);
  const onLook = () => remarks.say({ text: t`Just looking. A shorter tap makes the move.`, isPassing: true });
  const gestures = { onActivate: (cell: Cell) => activate(cell) !== false, onDrop: drop, onLook };
  return (
    <Board
      ref={board}
      {...view}
      holdMs={slowTaps ? null : HOLD_MS[hold]}
      position={position}
      moves={moves}
      marks={choiceMarks ?? marks}
      overlay={!choice && overlay}
      scene={scene}
      gestures={gestures}
    />
  );
}
