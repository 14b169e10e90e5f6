import { t } from '@lingui/core/macro';
import { memo, useEffect, useId, useRef } from 'react';
import type { Summary } from '../../game/index.ts';
import { isFromBoard } from '../../game/index.ts';
import type { Best } from '../../library/bests.ts';
import { type ListedGame, latestFirst } from '../../library/counting.ts';
import { isChallenge } from '../../library/identity.ts';
import type { Listing } from '../../library/listing.ts';
import { summaryTitle } from '../../text/rules.ts';
import { Button, Icon } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { GameFacts } from '../../ui/library/GameFacts.tsx';
import type { GameActions } from '../../ui/library/useGameActions.ts';
import { href } from '../../ui/navigation/addresses.ts';
import { answersIn, isRevealed } from '../challenges/model/challenges.ts';

/** A row without a `game` is one that was deleted. It keeps its place until the app is closed. */
export interface Row {
  readonly id: string;
  readonly summary?: Summary;
  readonly game?: ListedGame;
  /** The player's best at this challenge. */
  readonly answer?: Best;
}

/** Moves each challenge to just under the game that answers it. */
function paired(rows: readonly Row[], games: readonly ListedGame[]): Row[] {
  const answers = answersIn(games);
  const under = new Map<string, Row[]>();
  for (const row of rows) {
    const answer = answers.get(row.id);
    if (answer) under.set(answer.game.id, [...(under.get(answer.game.id) ?? []), { ...row, answer }]);
  }
  return rows.flatMap((row) => (answers.has(row.id) ? [] : [row, ...(under.get(row.id) ?? [])]));
}

export function rowsOf({ games, deleted }: Listing): Row[] {
  const rows: Row[] = games.map((game) => ({ id: game.id, summary: game, game }));
  for (const row of deleted) {
    const { summary } = row;
    const older = rows.findIndex((other) => !summary || (other.summary && latestFirst(summary, other.summary) < 0));
    rows.splice(older < 0 ? rows.length : older, 0, row);
  }
  return paired(rows, games);
}

interface GameRowProps {
  readonly game: ListedGame;
  readonly answer: Best | undefined;
  readonly isOnTable: boolean;
  readonly actions: GameActions;
}

export const GameRow = memo(function GameRow({ game, answer, isOnTable, actions }: GameRowProps) {
  const titleId = useId();
  const { id, origin, canPlayOn } = game;
  const button = (icon: string, label: string, run: (id: string) => void) => (
    <button type="button" className="tool" aria-describedby={titleId} onClick={() => run(id)}>
      <Icon svg={icon} />
      <span>{label}</span>
    </button>
  );
  const link = (icon: string, label: string, address: string) => (
    <a className="tool" href={address} aria-describedby={titleId}>
      <Icon svg={icon} />
      <span>{label}</span>
    </a>
  );
  const isHidden = isChallenge(game) && !isRevealed(answer);
  /** The first place stays empty where there is nothing for it, so that no other button moves from row to row. */
  function lead() {
    if (answer) return link(icons.compare, t`Compare`, href('compare', id));
    return origin !== 'shared' && canPlayOn ? button(icons.play, t`Resume`, actions.resume) : <span />;
  }
  return (
    <article className={answer ? 'game panel answered' : 'game panel'} aria-labelledby={titleId}>
      <GameFacts game={game} isOnTable={isOnTable} isHidden={isHidden} titleId={titleId} />
      <div className="game-tools">
        {isHidden ? (
          button(icons.play, t({ message: 'Play', context: 'a deal' }), actions.answer)
        ) : (
          <>
            {lead()}
            {link(icons.watch, t`Watch`, href('replay', id))}
            {link(icons.review, t`Review`, href('review', id))}
            {button(icons.restart, t({ message: 'Retry', context: 'a deal' }), actions.retry)}
            {button(icons.share, t`Share`, actions.share)}
          </>
        )}
        {button(icons.remove, t`Delete`, actions.remove)}
      </div>
    </article>
  );
});

export function DeletedRow({ id, summary, actions }: Pick<Row, 'id' | 'summary'> & { actions: GameActions }) {
  const undo = useRef<HTMLButtonElement>(null);
  const textId = useId();
  const title = summary && !isFromBoard(summary) && summaryTitle(summary);
  useEffect(() => {
    // The Delete button had the focus, and has just gone.
    if (document.activeElement === document.body) undo.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="panel deleted row wrapping">
      <p id={textId}>{title ? t`${title} was deleted.` : t`The game was deleted.`}</p>
      <Button label={t`Undo delete`} ref={undo} aria-describedby={textId} onClick={() => actions.putBack(id)} />
    </div>
  );
}
