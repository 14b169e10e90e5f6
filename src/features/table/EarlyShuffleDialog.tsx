import { plural, t } from '@lingui/core/macro';
import { type Game, positionOf } from '../../game/index.ts';
import { legalMoves, shufflesLeft } from '../../rules/index.ts';
import { cardInSigns } from '../../text/cards.ts';
import { useTable } from '../../ui/context.ts';
import { Confirm } from '../../ui/kit/Dialog.tsx';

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
  const text = move ? warningText(cardInSigns(move.card), shufflesLeft(position)) : '';
  return (
    <Confirm
      title={t`Shuffle now?`}
      text={text}
      no={t`Keep playing`}
      yes={t`Shuffle anyway`}
      onYes={shuffle}
      onClose={onClose}
    />
  );
}
