import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useRef } from 'react';

import type { Move, Position } from '../../rules/index.ts';
import { useObserved, useSettings } from '../context.ts';
import { Announcer } from '../kit/Announcer.tsx';
import { StatusLine } from '../kit/StatusLine.tsx';
import { hasCommandKey, latinKey, useKeys } from '../kit/useKeys.ts';
import { Board, type BoardHandle } from './Board.tsx';
import type { Scene } from './Felt.tsx';
import { type Marks, marksOf } from './marks.ts';
import { useBoardKeys } from './useBoardKeys.ts';
import { useMoveInput } from './useMoveInput.ts';
import { type Remark, type Remarks, whatIf } from './useRemarks.ts';
import { useBoardView } from './view.ts';

/** What a screen's buttons do. The same keys reach them on every board. */
export type Commands = Partial<Record<'undo' | 'redo' | 'shuffle' | 'hint' | 'listKeys', () => void>>;

const LETTERS: Record<string, keyof Commands> = { U: 'undo', Y: 'redo', S: 'shuffle', H: 'hint', '?': 'listKeys' };

const HOLD_MS = { short: 500, normal: 1500, long: 3000, off: null };

interface Props {
  readonly position: Position;
  /** What is said in passing, by the board or by the screen. It takes the place of `remark` while it lasts. */
  readonly remarks: Remarks;
  /** What the screen has to say of this position. It is drawn, shown and announced. */
  readonly remark: Remark | undefined;
  readonly scene?: Scene;
  /** The player has given up, so no card shows that it could move. */
  readonly isOver?: boolean;
  readonly commands: Commands;
  readonly onMove: (move: Move) => void;
  /** It stands in for the plain status line. */
  readonly status?: ReactNode;
  /** The controls under the status line. */
  readonly children?: ReactNode;
}

/** A board that is played by taps, drags and keys, with its status line and announcements. */
export function PlayArea({ position, remarks, remark, scene, isOver, commands, onMove, status, children }: Props) {
  const board = useRef<BoardHandle>(null);
  const view = useBoardView(position);
  const { hold, slowTaps } = useSettings();
  const input = useMoveInput(position, view.turned, remarks, onMove, remark?.aim);
  const { moves, choice, activate, drop } = input;

  function run(name: keyof Commands): boolean {
    commands[name]?.();
    return commands[name] !== undefined;
  }
  useBoardKeys({ position, turned: view.turned, board, input, remarks, onLetter: (letter) => run(LETTERS[letter]) });
  useKeys((event) => {
    const key = latinKey(event);
    return hasCommandKey(event) && (key === 'Z' || key === 'Y') && run(key === 'Y' || event.shiftKey ? 'redo' : 'undo');
  });

  const { announce, current: said } = remarks;
  const words = remark?.speech ?? remark?.text;
  useEffect(() => {
    if (words) announce(words);
  }, [announce, words]);

  const supposed = useObserved(whatIf);

  const drawn = said?.marks ? said : remark;
  const choiceMarks: Marks | null =
    choice && new Map([...marksOf('chosen', [choice.from]), ...marksOf('choice', [...choice.options.keys()])]);
  const onLook = () => remarks.say({ text: t`Just looking. A shorter tap makes the move.`, isPassing: true });
  return (
    <>
      {supposed?.of === position ? (
        <Board ref={board} {...view} position={supposed.position} marks={supposed.marks} />
      ) : (
        <Board
          ref={board}
          {...view}
          holdMs={slowTaps ? null : HOLD_MS[hold]}
          position={position}
          moves={isOver ? undefined : moves}
          marks={choiceMarks ?? drawn?.marks}
          overlay={!choice && drawn?.overlay}
          scene={scene}
          gestures={{ onActivate: (cell) => activate(cell) !== false, onDrop: drop, onLook }}
        />
      )}
      {status ?? <StatusLine text="" {...remark} {...said} />}
      {children}
      <Announcer {...remarks.announcement} />
    </>
  );
}
