import { type Game, positionOf } from '../../game/index.ts';
import { legalMoves, shufflesLeft } from '../../rules/index.ts';
import { iosInstall } from '../../text/dialogs.ts';
import { table as text } from '../../text/table.ts';
import { Dialog } from '../common/Dialog.tsx';
import { WithCards } from '../common/Suit.tsx';
import { ShareDialog } from '../exchange/ShareDialog.tsx';
import { useServices } from '../services.ts';
import { KeysDialog } from './KeysDialog.tsx';
import { MenuDialog } from './MenuDialog.tsx';
import { NewGameDialog } from './NewGameDialog.tsx';

export type DialogName = 'menu' | 'newGame' | 'share' | 'keys' | 'earlyShuffle' | 'install';

export interface DialogProps {
  readonly game: Game;
  readonly onOpen: (name: DialogName) => void;
  readonly onClose: () => void;
  readonly onListMoves: () => void;
}

function EarlyShuffleDialog({ game, onClose }: DialogProps) {
  const { table } = useServices();
  const position = positionOf(game);
  const [move] = legalMoves(position);
  function shuffle() {
    onClose();
    table.play({ type: 'shuffle' });
  }
  return (
    <Dialog title={text.askShuffleTitle} onClose={onClose} className="narrow">
      <div className="dialog-body">
        <p>{move && <WithCards text={text.askShuffle(move.card, shufflesLeft(position))} />}</p>
      </div>
      <footer>
        <button type="button" className="button" data-autofocus onClick={onClose}>
          {text.keepPlaying}
        </button>
        <button type="button" className="button primary" onClick={shuffle}>
          {text.shuffleAnyway}
        </button>
      </footer>
    </Dialog>
  );
}

function InstallDialog({ onClose }: DialogProps) {
  return (
    <Dialog title={iosInstall.title} onClose={onClose} className="narrow">
      <div className="dialog-body">
        <ol>
          {iosInstall.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <p className="note">{iosInstall.note}</p>
      </div>
    </Dialog>
  );
}

const DIALOGS = {
  menu: MenuDialog,
  newGame: NewGameDialog,
  share: ShareDialog,
  keys: KeysDialog,
  earlyShuffle: EarlyShuffleDialog,
  install: InstallDialog,
};

export default function TableDialog({ name, ...props }: DialogProps & { name: DialogName }) {
  const Open = DIALOGS[name];
  return <Open {...props} />;
}
