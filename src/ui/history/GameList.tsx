import { useWindowVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { useCallback, useEffect } from 'react';
import { useServices } from '../services.ts';
import { DeletedRow } from './DeletedRow.tsx';
import type { Row } from './deletions.ts';
import { GameRow } from './GameRow.tsx';
import type { GameActions } from './useGameActions.ts';

/** The heights of the rows as last seen, so that Back lands on the same row. */
let measured: VirtualItem[] = [];

interface Props {
  readonly games: readonly Row[];
  /** Only the first few are there so far. They are simply stacked, which shows them sooner. */
  readonly isPartial: boolean;
  readonly actions: GameActions;
}

/** Renders only the rows in view, so that ten thousand games cost what ten do. */
export function GameList({ games, isPartial, actions }: Props) {
  const onTable = useServices().table.current().id;
  const rows = useWindowVirtualizer({
    enabled: !isPartial,
    count: games.length,
    estimateSize: () => (innerWidth < 720 ? 160 : 104),
    getItemKey: useCallback((index: number) => games[index].id, [games]),
    // This also covers the bar and the filters above the list.
    overscan: 3,
    initialRect: { width: innerWidth, height: innerHeight },
    initialMeasurementsCache: measured,
  });
  useEffect(
    () => () => {
      measured = rows.takeSnapshot();
    },
    [rows],
  );
  const content = ({ id, summary, deletion }: Row) =>
    deletion ? (
      <DeletedRow deletion={deletion} actions={actions} />
    ) : (
      summary && <GameRow summary={summary} isOnTable={id === onTable} actions={actions} />
    );
  if (isPartial) {
    return (
      <ul className="games">
        {games.map((game) => (
          <li key={game.id}>{content(game)}</li>
        ))}
      </ul>
    );
  }
  return (
    <ul className="games" style={{ height: rows.getTotalSize() }}>
      {rows.getVirtualItems().map(({ key, index, start }) => (
        <li
          key={key}
          ref={rows.measureElement}
          data-index={index}
          aria-posinset={index + 1}
          aria-setsize={games.length}
          style={{ transform: `translateY(${start}px)` }}
        >
          {content(games[index])}
        </li>
      ))}
    </ul>
  );
}
