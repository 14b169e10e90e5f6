import './gameFacts.css';
import { plural, t } from '@lingui/core/macro';
import { HELP_LEVELS, mostHelp, type Outcome, summaryCells } from '../../game/index.ts';
import type { ListedGame } from '../../library/counting.ts';
import { isChallenge } from '../../library/identity.ts';
import { columnOf, GAP, isInRun, LONGEST_ROW, rowCells, rowOf, SUITS, suitOf } from '../../rules/index.ts';
import { dateAndTime, shortDate } from '../../text/dates.ts';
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

/** A line breaks between two facts before it breaks within one. */
const inLine = (facts: readonly (string | false)[]) =>
  facts
    .filter((fact) => fact !== false)
    .flatMap((fact, index, all) => [
      index > 0 && ' ',
      <span key={fact} className="game-fact">
        {index < all.length - 1 ? `${fact} ·` : fact}
      </span>,
    ]);

export const listedTitle = (game: ListedGame): string =>
  isChallenge(game) ? challengeTitle(game.sender) : summaryTitle(game);

const movesText = ({ best: { moves } }: ListedGame) => plural(moves, { one: '# move', other: '# moves' });

/** What sets a game apart from a plain one of the player's own. */
function remarksOn(game: ListedGame): (string | false)[] {
  const { origin, isCopy, best } = game;
  // Help since the last move will mark whatever an unfinished game comes to.
  const help = mostHelp([best.help, ...HELP_LEVELS.filter((level) => !best.isOver && level in game.helpedAt)]);
  return [
    game.outcome === 'unfinished' && game.endedAt !== undefined && t`Given up`,
    origin === 'shared' && !isChallenge(game) && t`Shared with you`,
    origin === 'practice' && t`Practice`,
    help === 'assisted' && t`With the solution`,
    help === 'hinted' && t`With hints`,
    isCopy && t({ message: 'Copy', context: 'a game that went another way' }),
  ];
}

export function AllFacts({ game, isOnTable = false }: { game: ListedGame; isOnTable?: boolean }) {
  const { shuffles, clock } = game.best;
  return (
    <>
      <p>
        {inLine([
          movesText(game),
          plural(shuffles, { one: '# shuffle', other: '# shuffles' }),
          clock > 0 && duration(clock),
        ])}
      </p>
      <p className="note">
        {inLine([
          isChallenge(game) && summaryTitle(game),
          rulesTitle(game.rules),
          game.playedAt > 0 && dateAndTime(game.playedAt),
          isOnTable && t`On the table`,
          ...remarksOn(game),
        ])}
      </p>
    </>
  );
}

/** A daily deal has its date in its title. */
const briefFacts = (game: ListedGame) =>
  inLine([
    game.rules !== 'gaps' && rulesTitle(game.rules),
    movesText(game),
    game.playedAt > 0 && (!game.isDaily || isChallenge(game)) && shortDate(game.playedAt),
    ...remarksOn(game),
  ]);

interface Props {
  readonly game: ListedGame;
  readonly isBrief?: boolean;
  /** Its board would spoil the deal. */
  readonly isHidden?: boolean;
  readonly titleId?: string;
}

export function GameFacts({ game, isBrief, isHidden = false, titleId }: Props) {
  return (
    <div className="game-facts row wrapping">
      <Thumbnail game={game} isHidden={isHidden} />
      <div>
        <p className="game-title" id={titleId}>
          <b>{listedTitle(game)}</b>{' '}
          <span className="outcome" data-outcome={game.outcome}>
            {outcomeNames()[game.outcome]}
          </span>
        </p>
        {isBrief ? <p className="note">{briefFacts(game)}</p> : <AllFacts game={game} />}
      </div>
    </div>
  );
}
