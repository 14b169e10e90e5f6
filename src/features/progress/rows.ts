import type { Outcome, Summary } from '../../game/index.ts';
import type { Best } from '../../library/bests.ts';
import { type ListedGame, latestFirst } from '../../library/counting.ts';
import { isChallenge } from '../../library/identity.ts';
import type { Listing } from '../../library/listing.ts';
import { starsIn } from '../../library/marks.ts';
import type { RulesName } from '../../rules/index.ts';
import { answersIn, isRevealed } from '../challenges/model/challenges.ts';

/** A row without a `game` is one that was deleted. It keeps its place until the app is closed. */
export interface Row {
  readonly id: string;
  readonly summary?: Summary;
  readonly game?: ListedGame;
  readonly isStarred: boolean;
  /** The player's best at this challenge. */
  readonly answer?: Best;
}

/** Moves each challenge to just under the game that answers it. */
function paired(rows: Row[], games: readonly ListedGame[]): Row[] {
  const answers = answersIn(games);
  if (answers.size === 0) return rows;
  const under = new Map<string, Row[]>();
  for (const row of rows) {
    const answer = answers.get(row.id);
    if (answer) under.set(answer.game.id, [...(under.get(answer.game.id) ?? []), { ...row, answer }]);
  }
  return rows.flatMap((row) => (answers.has(row.id) ? [] : [row, ...(under.get(row.id) ?? [])]));
}

export function rowsOf({ games, deleted, notes }: Listing): Row[] {
  const isStarred = starsIn(notes);
  const rows: Row[] = games.map((game) => ({ id: game.id, summary: game, game, isStarred: isStarred(game.id) }));
  for (const { id, summary } of deleted) {
    const older = rows.findIndex((other) => !summary || (other.summary && latestFirst(summary, other.summary) < 0));
    rows.splice(older < 0 ? rows.length : older, 0, { id, summary, isStarred: isStarred(id) });
  }
  return paired(rows, games);
}

export type Kind = RulesName | 'starred' | 'all';

export function kindsIn(rows: readonly Row[]): Set<Kind> {
  const kinds = new Set<Kind>(['all']);
  for (const { summary, isStarred } of rows) {
    if (summary) kinds.add(summary.rules);
    if (isStarred) kinds.add('starred');
  }
  return kinds;
}

const isOfKind = ({ summary, isStarred }: Row, kind: Kind): boolean =>
  kind === 'all' || (kind === 'starred' ? isStarred : summary?.rules === kind);

/** The row of a deleted game that could not be opened passes every filter, so that it can be put back. */
export const filtered = (rows: readonly Row[], kind: Kind, result: Outcome | 'all'): Row[] =>
  rows.filter((row) => !row.summary || (isOfKind(row, kind) && (result === 'all' || row.summary.outcome === result)));

/** A challenge shows nothing of the friend's play until the player has had their own go. */
export const isHidden = (game: ListedGame, answer: Best | undefined): boolean =>
  isChallenge(game) && !isRevealed(answer);

export type Way = 'answer' | 'compare' | 'resume' | 'watch' | 'review' | 'retry' | 'share';

/** The ways into a game. A tap on its row takes the first, which is never a review, as that counts as help. */
export function waysInto(game: ListedGame, answer: Best | undefined): Way[] {
  if (isHidden(game, answer)) return ['answer'];
  const others: Way[] = ['review', 'retry', 'share'];
  if (answer) return ['compare', 'watch', ...others];
  if (game.origin === 'shared' || !game.canPlayOn) return ['watch', ...others];
  return game.isInPlay || game.outcome === 'untouched'
    ? ['resume', 'watch', ...others]
    : ['watch', 'resume', ...others];
}
