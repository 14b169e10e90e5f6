import './lists.css';
import { t } from '@lingui/core/macro';
import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useEffect, useMemo, useRef } from 'react';
import { type Game, type NodeId, pathTo } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import type { Step } from '../../rules/index.ts';
import { duration } from '../../text/format.ts';
import { stepName } from '../../text/steps.ts';
import { WithCards } from '../../ui/kit/Suit.tsx';
import { frameName, moveNumber } from './frames.ts';
import type { ReplayEvent } from './model/replayMachine.ts';

interface Props {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly index: number;
  readonly turned: boolean;
  readonly send: (event: ReplayEvent) => void;
}

/** The other steps that were tried in place of a row's own. The row after the last holds what was undone at the end. */
function branchesAt(game: Game, { mode, frames }: Timeline, row: number): NodeId[] {
  if (mode === 'history' || row === 0) return [];
  return game.nodes[frames[row - 1]].children.filter((child) => child !== frames[row]);
}

function branchName(step: Step, isFinal: boolean, turned: boolean): string {
  const move = stepName(step, turned);
  return isFinal ? t`played: ${move}` : t`undone: ${move}`;
}

const Row = memo(function Row(props: Props & { isCurrent: boolean; finalLine: readonly NodeId[] }) {
  const { game, timeline, index, turned, send, isCurrent, finalLine } = props;
  const clock = timeline.mode === 'history' ? game.events[index].clock : 0;
  return (
    <>
      {index < timeline.frames.length && (
        <button
          type="button"
          className="move"
          aria-current={isCurrent ? 'step' : undefined}
          onClick={() => send({ type: 'SEEK', index })}
        >
          <small>{moveNumber(game, timeline, index)}</small>{' '}
          <span>
            <WithCards text={frameName(game, timeline, index, turned)} />
          </span>{' '}
          {clock > 0 && <small>{duration(clock)}</small>}
        </button>
      )}
      {branchesAt(game, timeline, index).map((node) => (
        <button key={node} type="button" className="move branch" onClick={() => send({ type: 'FOLLOW', node })}>
          <span>
            <WithCards text={branchName(game.nodes[node].step as Step, finalLine[index] === node, turned)} />
          </span>
        </button>
      ))}
    </>
  );
});

export const MoveList = memo(function MoveList({ game, timeline, index, turned, send }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const finalLine = useMemo(() => pathTo(game, timeline.final), [game, timeline.final]);
  const { length } = timeline.frames;
  const count = length + (branchesAt(game, timeline, length).length > 0 ? 1 : 0);
  const rows = useVirtualizer({ count, getScrollElement: () => scroller.current, estimateSize: () => 44, overscan: 2 });
  useEffect(() => rows.scrollToIndex(index), [rows, index]);
  return (
    <div className="move-list" ref={scroller}>
      <ol aria-label={t({ message: 'Moves', context: 'a list of them' })} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index: row, start }) => (
          <li
            key={row}
            ref={rows.measureElement}
            data-index={row}
            aria-posinset={row + 1}
            aria-setsize={count}
            style={{ transform: `translateY(${start}px)` }}
          >
            <Row
              game={game}
              timeline={timeline}
              index={row}
              turned={turned}
              send={send}
              isCurrent={row === index}
              finalLine={finalLine}
            />
          </li>
        ))}
      </ol>
    </div>
  );
});
