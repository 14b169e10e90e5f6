import { t } from '@lingui/core/macro';
import { memo, useEffect, useId, useRef } from 'react';
import { isFromBoard } from '../../game/index.ts';
import type { ListedGame } from '../../library/counting.ts';
import { summaryTitle } from '../../text/rules.ts';
import { Button, Icon, IconButton } from '../../ui/kit/buttons.tsx';
import { more, star } from '../../ui/kit/icons.ts';
import { GameFacts } from '../../ui/library/GameFacts.tsx';
import type { GameActions } from '../../ui/library/useGameActions.ts';
import { isHidden, type Row, waysInto } from './rows.ts';
import { WayIn, wayName } from './WayIn.tsx';

interface Props extends Pick<Row, 'answer' | 'isStarred'> {
  readonly game: ListedGame;
  readonly actions: GameActions;
  readonly onMore: (id: string) => void;
}

export const GameRow = memo(function GameRow({ game, answer, isStarred, actions, onMore }: Props) {
  const titleId = useId();
  const [way] = waysInto(game, answer);
  const name = wayName(way);
  return (
    <article className={answer ? 'game panel answered' : 'game panel'} aria-labelledby={titleId}>
      <GameFacts game={game} isBrief isHidden={isHidden(game, answer)} titleId={titleId} />
      {isStarred && (
        <span className="starred" role="img" aria-label={t`Starred`}>
          <Icon svg={star} />
        </span>
      )}
      <WayIn
        way={way}
        id={game.id}
        actions={actions}
        className="game-opener"
        title={name}
        aria-label={name}
        aria-describedby={titleId}
      />
      <IconButton
        icon={more}
        label={t`More`}
        aria-haspopup="dialog"
        aria-describedby={titleId}
        onClick={() => onMore(game.id)}
      />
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
