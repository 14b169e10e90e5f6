import { t } from '@lingui/core/macro';
import { memo, useEffect, useId, useRef } from 'react';
import type { Summary } from '../../game/index.ts';
import { type ListedGame, latestFirst } from '../../library/counting.ts';
import type { Listing } from '../../library/listing.ts';
import { Icon } from '../kit/buttons.tsx';
import * as icons from '../kit/moreIcons.ts';
import { GameFacts } from '../library/GameFacts.tsx';
import { href } from '../shell/routes.ts';
import type { GameActions } from './useGameActions.ts';

/** A row without a `game` is one that was deleted. It keeps its place until the app is closed. */
export interface Row {
  readonly id: string;
  readonly summary?: Summary;
  readonly game?: ListedGame;
}

export function rowsOf({ games, deleted }: Listing): Row[] {
  const rows: Row[] = games.map((game) => ({ id: game.id, summary: game, game }));
  for (const row of deleted) {
    const { summary } = row;
    const older = rows.findIndex((other) => !summary || (other.summary && latestFirst(summary, other.summary) < 0));
    rows.splice(older < 0 ? rows.length : older, 0, row);
  }
  return rows;
}

interface GameRowProps {
  readonly game: ListedGame;
  readonly isOnTable: boolean;
  readonly actions: GameActions;
}

export const GameRow = memo(function GameRow({ game, isOnTable, actions }: GameRowProps) {
  const titleId = useId();
  const { id, origin, canPlayOn } = game;
  const button = (icon: string, label: string, run: (id: string) => void) => (
    <button type="button" className="tool" aria-describedby={titleId} onClick={() => run(id)}>
      <Icon svg={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <article className="game panel" aria-labelledby={titleId}>
      <GameFacts game={game} isOnTable={isOnTable} titleId={titleId} />
      <div className="game-tools">
        {origin !== 'shared' && canPlayOn && button(icons.play, t`Resume`, actions.resume)}
        <a className="tool" href={href('replay', id)} aria-describedby={titleId}>
          <Icon svg={icons.watch} />
          <span>{t`Watch`}</span>
        </a>
        <a className="tool" href={href('review', id)} aria-describedby={titleId}>
          <Icon svg={icons.review} />
          <span>{t`Review`}</span>
        </a>
        {button(icons.restart, t({ message: 'Retry', context: 'a deal' }), actions.retry)}
        {button(icons.share, t`Share`, actions.share)}
        {button(icons.remove, t`Delete`, actions.remove)}
      </div>
    </article>
  );
});

export function DeletedRow({ id, deal, actions }: { id: string; deal?: number; actions: GameActions }) {
  const undo = useRef<HTMLButtonElement>(null);
  const textId = useId();
  useEffect(() => {
    // The Delete button had the focus, and has just gone.
    if (document.activeElement === document.body) undo.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="panel deleted">
      <p id={textId}>{deal === undefined ? t`The game was deleted.` : t`Deal ${deal} was deleted.`}</p>
      <button ref={undo} type="button" className="button" aria-describedby={textId} onClick={() => actions.putBack(id)}>
        {t`Undo delete`}
      </button>
    </div>
  );
}
