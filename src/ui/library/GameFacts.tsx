import './gameFacts.css';
import { plural, t } from '@lingui/core/macro';
import { HELP_LEVELS, mostHelp, type Outcome, summaryCells } from '../../game/index.ts';
import type { ListedGame } from '../../library/counting.ts';
import { isChallenge } from '../../library/identity.ts';
import { columnOf, GAP, isInRun, LONGEST_ROW, rowCells, rowOf, SUITS, suitOf } from '../../rules/index.ts';
import { dateAndTime } from '../../text/dates.ts';
import { duration } from '../../text/format.ts';
import { challengeTitle } from '../../text/results.ts';
import { rulesTitle, summaryTitle } from '../../text/rules.ts';

export const outcomeNames = (): Record<Outcome, string> => ({
  won: t`Won`,
  lost: t`Lost`,
  unfinished: t`Unfinished`,
  untouched: t`Not started`,
});

/** The board in a few paths: runs are solid in their suit's colour, and loose cards carry a dot of it. */
function Thumbnail({ game, isHidden }: { game: ListedGame; isHidden: boolean }) {
  const board = { cells: summaryCells(game), rowSuits: null };
  const inks = SUITS.map(() => '');
  const left = 3 + (LONGEST_ROW - rowCells(board, 0).length) * 4;
  let cards = '';
  board.cells.forEach((card, cell) => {
    if (isHidden ? card < GAP : card <= GAP) return;
    const corner = `M${columnOf(cell) * 8 + left} ${rowOf(cell) * 14 + 4}`;
    cards += `${corner}h7v12h-7z`;
    if (!isHidden) inks[suitOf(card)] += isInRun(board, cell) ? `${corner}m1 1h5v10h-5z` : `${corner}m2 4.5h3v3h-3z`;
  });
  return (
    <svg className="thumbnail deck" viewBox="0 0 109 62" aria-hidden="true">
      <path className="thumbnail-cards" d={cards} />
      {SUITS.map((suit) => (
        <path key={suit} data-suit={suit} d={inks[suit]} />
      ))}
    </svg>
  );
}

const inLine = (facts: readonly (string | false)[]) => facts.filter(Boolean).join(' · ');

interface Props {
  readonly game: ListedGame;
  readonly isOnTable?: boolean;
  /** Its board would spoil the deal. */
  readonly isHidden?: boolean;
  readonly titleId?: string;
}

export function GameFacts({ game, isOnTable = false, isHidden = false, titleId }: Props) {
  const { outcome, origin, isCopy, rules, playedAt } = game;
  const { isOver, moves, shuffles, clock } = game.best;
  // Help since the last move will mark whatever an unfinished game comes to.
  const help = mostHelp([game.best.help, ...HELP_LEVELS.filter((level) => !isOver && level in game.helpedAt)]);
  const title = summaryTitle(game);
  return (
    <div className="game-facts row wrapping">
      <Thumbnail game={game} isHidden={isHidden} />
      <div>
        <p className="game-title" id={titleId}>
          <b>{isChallenge(game) ? challengeTitle(game.sender) : title}</b>{' '}
          <span className="outcome" data-outcome={outcome}>
            {outcomeNames()[outcome]}
          </span>
        </p>
        <p>
          {inLine([
            plural(moves, { one: '# move', other: '# moves' }),
            plural(shuffles, { one: '# shuffle', other: '# shuffles' }),
            clock > 0 && duration(clock),
          ])}
        </p>
        <p className="note">
          {inLine([
            isChallenge(game) && title,
            rulesTitle(rules),
            playedAt > 0 && dateAndTime(playedAt),
            outcome === 'unfinished' && game.endedAt !== undefined && t`Given up`,
            isOnTable && t`On the table`,
            origin === 'shared' && !isChallenge(game) && t`Shared with you`,
            origin === 'practice' && t`Practice`,
            help === 'assisted' && t`Assisted`,
            help === 'hinted' && t`With hints`,
            isCopy && t({ message: 'Copy', context: 'a game that went another way' }),
          ])}
        </p>
      </div>
    </div>
  );
}
