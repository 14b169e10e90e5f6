import { t } from '@lingui/core/macro';
import { type ReactNode, useDeferredValue } from 'react';
import type { Game } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { useTurned } from '../../ui/board/view.ts';
import { type Action, Actions } from '../../ui/kit/buttons.tsx';
import { Choices } from '../../ui/kit/fields.tsx';
import type { SummaryPart } from '../review/Summary.tsx';
import { MoveList } from './MoveList.tsx';
import type { ReplayEvent } from './model/replayMachine.ts';

export type PanelTab = SummaryPart | 'moves';

interface Props {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly index: number;
  /** A replay without its review has only the moves, and no tabs. */
  readonly tab: PanelTab | null;
  readonly onTab: (tab: PanelTab) => void;
  /** It takes the place of the moves. */
  readonly summary: ReactNode;
  readonly hidesMoves: boolean;
  readonly actions: readonly Action[];
  readonly send: (event: ReplayEvent) => void;
}

/** What is one level down from the board: beside it on a wide screen, and in a dialog on any other. */
export function ReplayPanel({ game, timeline, index, tab, onTab, summary, hidesMoves, actions, send }: Props) {
  const turned = useTurned();
  const { mode, frames, final } = timeline;
  // The board answers a seek first, and the list follows.
  const listIndex = Math.min(useDeferredValue(index), frames.length - 1);
  const isOnBranch = mode === 'line' && frames.at(-1) !== final;
  return (
    <div className="replay-panel">
      {tab && (
        <Choices
          legend={t`Review`}
          hideLegend
          options={{
            mistakes: t`Mistakes`,
            figures: t`Figures`,
            moves: t({ message: 'Moves', context: 'a list of them' }),
          }}
          value={tab}
          onChange={onTab}
        />
      )}
      {summary || (
        <>
          <Choices
            legend={t`Show`}
            hideLegend
            options={{ line: t`Without undos`, history: t`As it happened` }}
            value={isOnBranch ? null : mode}
            onChange={(chosen) => send({ type: 'MODE', mode: chosen })}
          />
          {!hidesMoves && (
            <MoveList key={mode} game={game} timeline={timeline} index={listIndex} turned={turned} send={send} />
          )}
        </>
      )}
      <Actions actions={actions} isPlain />
    </div>
  );
}
