import { useWindowVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { useCallback, useEffect } from 'react';
import { useTable } from '../../ui/context.ts';
import type { GameActions } from '../../ui/library/useGameActions.ts';
import { DeletedRow, GameRow, type Row } from './rows.tsx';

/** The heights of the rows as last seen, so that Back lands on the same row. */
let measured: VirtualItem[] = [];

/** Renders only the rows in view, so that ten thousand games cost what ten do. */
export function GameList({ rows, actions }: { rows: readonly Row[]; actions: GameActions }) {
  const onTable = useTable().current().id;
  const list = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => (innerWidth < 720 ? 160 : 104),
    getItemKey: useCallback((index: number) => rows[index].id, [rows]),
    // This also covers the bar and the filters above the list.
    overscan: 3,
    initialRect: { width: innerWidth, height: innerHeight },
    initialMeasurementsCache: measured,
  });
  useEffect(
    () => () => {
      measured = list.takeSnapshot();
    },
    [list],
  );
  return (
    <ul className="games plain-list" style={{ height: list.getTotalSize() }}>
      {list.getVirtualItems().map(({ key, index, start, size }) => {
        const row = rows[index];
        return (
          <li
            key={key}
            ref={list.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            // A deleted game keeps its height, so that the next one does not slide under the finger.
            style={{ transform: `translateY(${start}px)`, minHeight: row.game ? undefined : size }}
          >
            {row.game ? (
              <GameRow game={row.game} answer={row.answer} isOnTable={row.id === onTable} actions={actions} />
            ) : (
              <DeletedRow id={row.id} summary={row.summary} actions={actions} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
