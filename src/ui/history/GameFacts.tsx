import './history.css';
import { type Summary, summaryCells } from '../../game/index.ts';
import { columnOf, GAP, isInRun, rowOf, SUITS, suitOf } from '../../rules/index.ts';
import { common, outcomes, rulesNames } from '../../text/common.ts';
import { dateAndTime } from '../../text/format.ts';
import { history as text } from '../../text/records.ts';

/** The board in a few paths: runs are solid in their suit's colour, and loose cards carry a dot of it. */
function Thumbnail({ summary }: { summary: Summary }) {
  const board = { cells: summaryCells(summary), rowSuits: null };
  const inks = SUITS.map(() => '');
  let cards = '';
  board.cells.forEach((card, cell) => {
    if (card === GAP) return;
    const corner = `M${columnOf(cell) * 8 + 3} ${rowOf(cell) * 14 + 4}`;
    cards += `${corner}h7v12h-7z`;
    inks[suitOf(card)] += isInRun(board, cell) ? `${corner}m1 1h5v10h-5z` : `${corner}m2 4.5h3v3h-3z`;
  });
  return (
    <svg className="thumbnail" viewBox="0 0 109 62" aria-hidden="true">
      <path className="thumbnail-cards" d={cards} />
      {SUITS.map((suit) => (
        <path key={suit} data-suit={suit} d={inks[suit]} />
      ))}
    </svg>
  );
}

export function GameFacts({
  summary,
  isOnTable,
  titleId,
}: {
  summary: Summary;
  isOnTable?: boolean;
  titleId?: string;
}) {
  const { deal, outcome, origin, assisted, rules, playedAt } = summary;
  const tags = [isOnTable && text.onTable, text.origins[origin], assisted && text.assisted].filter(Boolean);
  return (
    <div className="game-facts">
      <Thumbnail summary={summary} />
      <div>
        <p className="game-title" id={titleId}>
          <b>{common.deal(deal)}</b>{' '}
          <span className="outcome" data-outcome={outcome}>
            {outcomes[outcome]}
          </span>
        </p>
        <p>{text.facts(summary)}</p>
        <p className="note">
          {[rulesNames[rules], ...(playedAt > 0 ? [dateAndTime(playedAt)] : []), ...tags].join(' · ')}
        </p>
      </div>
    </div>
  );
}
