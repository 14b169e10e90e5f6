import '../../ui/board/samples.css';
import { cardOf } from '../../rules/index.ts';
import { CardView } from '../../ui/board/CardView.tsx';
import { useSettings } from '../../ui/context.ts';

const CARDS = [cardOf(0, 7), cardOf(1, 11), cardOf(2, 12), cardOf(3, 13)];

/** Four cards on the felt, as the settings draw them. */
export function DeckPreview() {
  const { deck } = useSettings();
  const withArt = deck !== 'large';
  return (
    <div className="felt deck preview" data-way="across" aria-hidden="true" translate="no">
      <div className="samples row" data-deck={deck} data-index={withArt ? 'top' : undefined}>
        {CARDS.map((card) => (
          <CardView key={card} card={card} cell={0} turned={false} withArt={withArt} state="still" />
        ))}
      </div>
    </div>
  );
}
