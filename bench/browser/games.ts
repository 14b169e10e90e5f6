import { evolveDraft } from '../../src/game/evolve.ts';
import { type Command, commandFor, decide, type Game, hash, positionOf, startGame } from '../../src/game/index.ts';
import { DEFAULT_RULES, generator, legalMoves } from '../../src/rules/index.ts';

const START = Date.UTC(2020, 0, 1);

function playWhile(id: string, deal: number, next: (game: Game, roll: number) => Command | undefined): Game {
  const game = startGame(id, { type: 'dealt', deal, rules: DEFAULT_RULES, origin: 'own', at: START, clock: 0 });
  const random = generator(deal, 1000);
  for (let command = next(game, random()); command; command = next(game, random())) {
    const fact = decide(game, command);
    if (!fact.ok) break;
    // Even pauses would make a log compress far better than a person's does.
    const clock = game.events.length * 2000 + (hash(`${id} ${game.events.length}`) % 2000);
    evolveDraft(game, { ...fact.value, at: START + clock, clock });
  }
  return game;
}

function randomStep(game: Game, roll: number): Command {
  const moves = legalMoves(positionOf(game));
  return commandFor(moves[roll % moves.length] ?? 'shuffle');
}

/** Random moves to the end of the game. */
export const usualGame = (deal: number): Game => playWhile(`usual-${deal}`, deal, randomStep);

/** Random moves, restarting at each end. Almost every event makes a new position, which is the most work to fold. */
export const gameWithEvents = (events: number): Game =>
  playWhile(`long-${events}`, 1, (game, roll) => {
    if (game.events.length === events) return undefined;
    const step = randomStep(game, roll);
    return decide(game, step).ok ? step : { type: 'restart' };
  });
