import './games.css';
import { useWindowVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { bestResult, type Game } from '../../game/index.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { useGameActions } from '../../ui/library/useGameActions.ts';
import { playChallenge } from '../challenges/arriving.ts';
import { ShareDialog } from '../sharing/ShareDialog.tsx';
import { GameDialog } from './GameDialog.tsx';
import { DeletedRow, GameRow } from './GameRow.tsx';
import type { Row } from './rows.ts';

const USUAL_ROW_PX = 76;

/** The heights of the rows as last seen, so that Back lands on the same row. */
let measured: VirtualItem[] = [];

/** How far down the page an element starts. Whatever grows or shrinks above it changes the height of the app. */
function usePageOffset() {
  const element = useRef<HTMLUListElement>(null);
  const [offset, setOffset] = useState<number>();
  useLayoutEffect(() => {
    const list = element.current as HTMLElement;
    const measure = () => setOffset(Math.round(list.getBoundingClientRect().top + scrollY));
    const observer = new ResizeObserver(measure);
    observer.observe(list.closest('#app') as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, offset] as const;
}

/** Renders only the rows in view, so that ten thousand games cost what ten do. */
export function GameList({ rows }: { rows: readonly Row[] }) {
  const [table, library] = [useTable(), useLibrary()];
  const [shared, setShared] = useState<Game | null>(null);
  const [chosenId, setChosenId] = useState<string>();
  const answer = useCallback((challenge: Game) => playChallenge({ table, library }, challenge), [table, library]);
  const actions = useGameActions(setShared, answer);
  const chosen = chosenId === undefined ? undefined : rows.find(({ id }) => id === chosenId);

  const [element, offset] = usePageOffset();
  const list = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => USUAL_ROW_PX,
    getItemKey: useCallback((index: number) => rows[index].id, [rows]),
    overscan: 3,
    scrollMargin: offset,
    initialRect: { width: innerWidth, height: innerHeight },
    initialMeasurementsCache: measured,
  });
  // Which rows are in view is known only once the list's place is.
  const items = offset === undefined ? [] : list.getVirtualItems();
  useEffect(
    () => () => {
      measured = list.takeSnapshot();
    },
    [list],
  );
  return (
    <>
      <ul ref={element} className="games plain-list" style={{ height: list.getTotalSize() }}>
        {items.map(({ key, index, start, size }) => {
          const { id, summary, game, answer, isStarred } = rows[index];
          return (
            <li
              key={key}
              ref={list.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              // A deleted game keeps its height, so that the next one does not slide under the finger.
              style={{ transform: `translateY(${start - (offset ?? 0)}px)`, minHeight: game ? undefined : size }}
            >
              {game ? (
                <GameRow game={game} answer={answer} isStarred={isStarred} actions={actions} onMore={setChosenId} />
              ) : (
                <DeletedRow id={id} summary={summary} actions={actions} />
              )}
            </li>
          );
        })}
      </ul>
      {chosen?.game && (
        <GameDialog {...chosen} game={chosen.game} actions={actions} onClose={() => setChosenId(undefined)} />
      )}
      {shared && <ShareDialog game={shared} result={bestResult(shared)} onClose={() => setShared(null)} />}
    </>
  );
}
