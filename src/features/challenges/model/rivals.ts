import {
  cursorOf,
  dealtOf,
  finalNode,
  foldChecked,
  type Game,
  type GameResult,
  homeByMove,
  lastEvent,
  resultAt,
  summarize,
} from '../../../game/index.ts';
import type { ListedGame } from '../../../library/counting.ts';
import { isChallenge, ownResult } from '../../../library/counting.ts';
import type { Library } from '../../../library/library.ts';
import type { Owners } from '../../../play/choosing.ts';
import { knownGames, openGame } from '../../../play/choosing.ts';
import { type Setup, sameSetup } from '../../../rules/index.ts';
import { answersIn, isRevealed, isSettled } from './challenges.ts';

/** A friend who has sent a challenge, with their game. */
export interface Rival {
  readonly game: Game;
  readonly name: string | undefined;
  readonly result: GameResult;
  readonly homeByMove: readonly number[];
}

const rivalFrom = (game: Game): Rival => ({
  game,
  name: dealtOf(game).sender,
  result: resultAt(game, cursorOf(game)),
  homeByMove: homeByMove(game, cursorOf(game)),
});

/** Those who have sent a challenge of this deal, the latest first. */
export async function rivalsAt(setup: Setup, games: readonly ListedGame[], library: Library): Promise<Rival[]> {
  const challenges = games.filter((one) => one.deal === setup.deal && isChallenge(one));
  const opened = await Promise.all(challenges.map(({ id }) => library.open(id)));
  return opened.flatMap(({ game }) => (game && sameSetup(game, setup) ? rivalFrom(game) : []));
}

/** A friend's win shows a solution as the coach's does, so the player's unwon game of that deal notes it as help. */
export async function noteSeenWin({ table, library }: Owners, challenge: Game, answerId: string): Promise<void> {
  const isOnTable = table.current().id === answerId;
  const answer = isOnTable ? table.current() : (await library.open(answerId)).game;
  if (!challenge.win || !answer || answer.win || answer.assistedAt !== null) return;
  const help = { kind: 'solution' } as const;
  if (isOnTable) return table.record({ type: 'help', ...help });
  const event = { type: 'helped', ...help, at: Date.now(), clock: lastEvent(answer).clock } as const;
  await library.merge([foldChecked({ id: answer.id, events: [...answer.events, event] })]);
}

/** A game of the player's, and the rivals at its deal. Each says whether their game may be shown yet. */
export async function comparisonOf(owners: Owners, id: string) {
  const { library } = owners;
  await library.listing.refresh();
  const [games, { game }] = [await knownGames(library), await openGame(owners, id)];
  if (!game) return null;
  const rivals = game.origin === 'shared' ? [] : await rivalsAt(game, games, library);
  const [isOver, answers] = [isSettled(summarize(game)), answersIn(games)];
  return {
    game,
    result: ownResult(game, finalNode(game), games),
    rivals: rivals.map((rival) => ({ ...rival, isShown: isOver || isRevealed(answers.get(rival.game.id)) })),
  };
}
