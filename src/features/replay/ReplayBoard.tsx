import type { ReactNode } from 'react';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { Board } from '../../ui/board/Board.tsx';
import { stepText } from '../../ui/board/labels.ts';
import { marksOf } from '../../ui/board/marks.ts';
import type { Remark } from '../../ui/board/useRemarks.ts';
import { useBoardView } from '../../ui/board/view.ts';
import { Announcer } from '../../ui/kit/Announcer.tsx';

interface Props {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly index: number;
  readonly isPlaying: boolean;
  readonly remark: Remark;
  /** The line under the board, which shows the remark. */
  readonly children: ReactNode;
}

/** One frame on the board, with the card that has just moved marked, unless the remark has marks of its own. */
export function ReplayBoard({ game, timeline: { frames }, index, isPlaying, remark, children }: Props) {
  const { position, step, parent } = game.nodes[frames[index]];
  const view = useBoardView(position);
  const cameFrom = step && parent === frames[index - 1] ? game.nodes[parent].position : undefined;
  const detail = cameFrom && step ? ` ${stepText(cameFrom, step, position, view.turned)}` : '';
  return (
    <>
      <Board
        {...view}
        position={position}
        overlay={remark.overlay}
        marks={remark.marks ?? marksOf('last', cameFrom && step && step !== 'shuffle' ? [step.to] : [])}
      />
      {children}
      {/* At full speed the announcements would only pile up. */}
      <Announcer text={isPlaying ? '' : remark.text + (remark.marks ? '' : detail)} serial={index} />
    </>
  );
}
