import { memo, useId, useRef } from 'react';
import type { Summary } from '../../game/index.ts';
import { history as text } from '../../text/records.ts';
import { Icon } from '../common/Icon.tsx';
import * as icons from '../common/moreIcons.ts';
import { href } from '../routes.ts';
import { GameFacts } from './GameFacts.tsx';
import type { GameActions } from './useGameActions.ts';

interface Props {
  readonly summary: Summary;
  readonly isOnTable: boolean;
  readonly actions: GameActions;
}

export const GameRow = memo(function GameRow({ summary, isOnTable, actions }: Props) {
  const titleId = useId();
  const row = useRef<HTMLElement>(null);
  const { id, origin, canPlayOn } = summary;
  const button = (icon: string, label: string, run: () => void) => (
    <button type="button" className="tool" aria-describedby={titleId} onClick={run}>
      <Icon svg={icon} />
      <span>{label}</span>
    </button>
  );
  return (
    <article ref={row} className="game panel" aria-labelledby={titleId}>
      <GameFacts summary={summary} isOnTable={isOnTable} titleId={titleId} />
      <div className="game-tools">
        {origin !== 'shared' && canPlayOn && button(icons.play, text.resume, () => actions.resume(id))}
        <a className="tool" href={href('replay', id)} aria-describedby={titleId}>
          <Icon svg={icons.watch} />
          <span>{text.watch}</span>
        </a>
        {button(icons.restart, text.retry, () => actions.retry(id))}
        {button(icons.share, text.share, () => actions.share(id))}
        {button(icons.remove, text.remove, () => actions.remove({ id, summary, height: row.current?.offsetHeight }))}
      </div>
    </article>
  );
});
