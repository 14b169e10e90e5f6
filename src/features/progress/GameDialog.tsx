import { t } from '@lingui/core/macro';
import type { ListedGame } from '../../library/counting.ts';
import { starNotes, unstarNotes } from '../../library/marks.ts';
import { useTable } from '../../ui/context.ts';
import { Icon } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { remove, star } from '../../ui/kit/icons.ts';
import { AllFacts, listedTitle } from '../../ui/library/GameFacts.tsx';
import type { GameActions } from '../../ui/library/useGameActions.ts';
import { type Row, waysInto } from './rows.ts';
import { useMarking } from './useMarking.ts';
import { WAY_ICONS, WayIn, wayName } from './WayIn.tsx';

interface Props extends Pick<Row, 'answer' | 'isStarred'> {
  readonly game: ListedGame;
  readonly actions: GameActions;
  readonly onClose: () => void;
}

/** All that is known of a listed game, and all that can be done with it. */
export function GameDialog({ game, answer, isStarred, actions, onClose }: Props) {
  const isOnTable = useTable().current().id === game.id;
  const mark = useMarking();
  function button(icon: string, label: string, run: () => void) {
    const act = () => {
      onClose();
      run();
    };
    return (
      <button type="button" className="button" onClick={act}>
        <Icon svg={icon} /> {label}
      </button>
    );
  }
  return (
    <Dialog title={listedTitle(game)} className="narrow" onClose={onClose}>
      <div>
        <AllFacts game={game} isOnTable={isOnTable} />
      </div>
      <div className="game-actions">
        {waysInto(game, answer).map((way) => (
          <WayIn key={way} way={way} id={game.id} actions={actions} className="button" onAct={onClose}>
            <Icon svg={WAY_ICONS[way]} /> {wayName(way)}
          </WayIn>
        ))}
        {isStarred
          ? button(star, t`Remove the star`, () => mark(unstarNotes, game))
          : button(star, t`Add a star`, () => mark(starNotes, game))}
        {button(remove, t`Delete`, () => actions.remove(game.id))}
      </div>
    </Dialog>
  );
}
