import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { Board } from '../../ui/board/Board.tsx';
import { stepText } from '../../ui/board/labels.ts';
import { marksOf } from '../../ui/board/marks.ts';
import { useBoardView } from '../../ui/board/view.ts';
import { Announcer } from '../../ui/kit/Announcer.tsx';
import { type Status, StatusLine } from '../../ui/kit/StatusLine.tsx';

interface Props {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly index: number;
  readonly isPlaying: boolean;
  readonly status: Status;
}

/** One frame on the board, with the card that has just moved marked. */
export function ReplayBoard({ game, timeline: { frames }, index, isPlaying, status }: Props) {
  const { position, step, parent } = game.nodes[frames[index]];
  const view = useBoardView(position);
  const cameFrom = step && parent === frames[index - 1] ? game.nodes[parent].position : undefined;
  const detail = cameFrom && step ? ` ${stepText(cameFrom, step, position, view.turned)}` : '';
  return (
    <>
      <Board
        {...view}
        position={position}
        marks={marksOf('last', cameFrom && step && step !== 'shuffle' ? [step.to] : [])}
      />
      <StatusLine {...status} />
      {/* At full speed the announcements would only pile up. */}
      <Announcer text={isPlaying ? '' : status.text + detail} serial={index} />
    </>
  );
}
