import './race.css';
import { t } from '@lingui/core/macro';
import { currentNode, type Game, isTouched, movesTo } from '../../game/index.ts';
import { cardsHome, shapeOf } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { homeText, rivalName, wonText } from '../../text/results.ts';
import type { Rival } from './model/rivals.ts';

const MOST_LETTERS = 12;

/** The count comes after the name, and must still fit on a small phone. */
function shortened(name = ''): string {
  const letters = [...name];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : name;
}

/** The player's cards home as a bar, and a marker for the rival's after as many moves. */
export function Race({ game, rival }: { game: Game; rival: Rival }) {
  const node = currentNode(game);
  const theirs = rival.homeByMove[Math.min(movesTo(node), rival.homeByMove.length - 1)];
  const share = (cards: number) => `${(cards / shapeOf(game.rules).cards.length) * 100}%`;
  const [name, count] = [rivalName(shortened(rival.name)), number(theirs)];
  if (!isTouched(game)) {
    const result = rival.result.isWon ? wonText(rival.result) : homeText(rival.result.home, game.rules);
    return (
      <p className="race row">
        <b>{t`To beat: ${result}`}</b>
      </p>
    );
  }
  return (
    <p className="race row">
      <span className="race-track" aria-hidden="true">
        <span style={{ width: share(cardsHome(node.position)) }} />
        <i style={{ insetInlineStart: share(theirs) }} />
      </span>
      <i aria-hidden="true" />
      <b>{t`${name} had ${count} in place by now`}</b>
    </p>
  );
}
