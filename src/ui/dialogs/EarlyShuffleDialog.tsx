import { positionOf } from '../../game/index.ts';
import { legalMoves, shufflesLeft } from '../../rules/index.ts';
import { table as text } from '../../text/table.ts';
import { Dialog } from '../common/Dialog.tsx';
import { WithCards } from '../common/Suit.tsx';
import { useServices } from '../services.ts';
import type { DialogProps } from './dialogProps.ts';

export function EarlyShuffleDialog({ game, onClose }: DialogProps) {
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
