import { plural, t } from '@lingui/core/macro';
import { type Game, positionOf } from '../../game/index.ts';
import { legalMoves, shufflesLeft } from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { useTable } from '../../ui/context.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { WithCards } from '../../ui/kit/Suit.tsx';

function warningText(card: string, shuffles: number): string {
  const cost = Number.isFinite(shuffles)
    ? t`A shuffle keeps only the runs, and you have ${plural(shuffles, { one: '# shuffle', other: '# shuffles' })} left.`
    : t`A shuffle keeps only the runs, and you have unlimited shuffles.`;
  return `${t`${card} can still move.`} ${cost}`;
}

export function EarlyShuffleDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const table = useTable();
  const position = positionOf(game);
  const [move] = legalMoves(position);
  function shuffle() {
    onClose();
    table.play({ type: 'shuffle' });
  }
  return (
    <Dialog title={t`Shuffle now?`} onClose={onClose} className="narrow">
      <div className="dialog-body">
        <p>{move && <WithCards text={warningText(cardInSigns(move.card), shufflesLeft(position))} />}</p>
      </div>
      <footer>
        <button type="button" className="button" data-autofocus onClick={onClose}>
          {t`Keep playing`}
        </button>
        <button type="button" className="button primary" onClick={shuffle}>
          {t`Shuffle anyway`}
        </button>
      </footer>
    </Dialog>
  );
}
