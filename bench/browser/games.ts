import { evolveDraft } from '../../src/game/evolve.ts';
import { type Command, commandFor, decide, type Game, positionOf, startGame } from '../../src/game/index.ts';
import { DEFAULT_RULES, generator, legalMoves, type Rules, rankOf, TWO } from '../../src/rules/index.ts';

const START = Date.UTC(2020, 0, 1);

function playWhile(
  id: string,
  deal: number,
  rules: Rules,
  next: (game: Game, roll: number) => Command | undefined,
): Game {
  const game = startGame(id, { type: 'dealt', deal, rules, origin: 'own', at: START, clock: 0 });
  const random = generator(deal, 1000);
  for (let command = next(game, random()); command; command = next(game, random())) {
    const fact = decide(game, command);
    if (!fact.ok) break;
    const clock = game.events.length * 2000;
    evolveDraft(game, { ...fact.value, at: START + clock, clock });
  }
  return game;
}

/** Random moves under the default rules, to the end of the game. */
export const usualGame = (deal: number): Game =>
  playWhile(`usual-${deal}`, deal, DEFAULT_RULES, (game, roll) => {
    const moves = legalMoves(positionOf(game));
    return commandFor(moves[roll % moves.length] ?? 'shuffle');
  });

/** Never moves a 2, so that it cannot end. One event in twenty is an undo, which leaves branches. */
export const longGame = (events: number): Game =>
  playWhile(
    `long-${events}`,
    1,
    { ...DEFAULT_RULES, shuffles: 'unlimited', gaps: 'random', early: 'yes' },
    (game, roll) => {
      if (game.events.length === events) return undefined;
      if (roll % 20 === 0 && game.nodes.length > 50) return { type: 'undo' };
      const moves = legalMoves(positionOf(game)).filter(({ card }) => rankOf(card) !== TWO);
      return commandFor(moves[(roll >>> 8) % moves.length] ?? 'shuffle');
    },
  );
