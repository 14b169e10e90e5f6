import { dealtAt, dealtOf, type Game, GONE, hash, type StoredGame, setupKey } from '../game/index.ts';
import { DEFAULT_RULES } from '../rules/index.ts';

// A deletion leaves a note, `gone-GAME-TIME`, so that it can reach the player's other devices. The note has a digest of
// the log, and stands for that log and for every earlier state of it. Play that went further, or another way, stays.
// A note `back-GAME-TIME` takes the deletion back.

const DIGITS_AN_EVENT = 4;

/** The copies of a game have this in common. A friend's game that is kept has another than the player's own. */
export const gameKey = (id: string): string => hash(id.split('~', 1)[0]).toString(36);

/** The digest of a log starts with that of each earlier state. The deal's time is left out, as keeping a game changes it. */
export function digestOf(game: StoredGame): string {
  let chain = setupKey(dealtOf(game));
  const digits = game.events.map((event, index) => {
    if (index > 0) chain = hash([event.type, 'move' in event && event.move, event.at, event.clock].join(), chain);
    return chain.toString(36).slice(-DIGITS_AN_EVENT);
  });
  return digits.join('');
}

export const deletionNote = (game: Game, at: number): StoredGame => ({
  id: `${GONE}${gameKey(game.id)}-${at.toString(36)}`,
  events: [{ ...dealtAt({ deal: game.deal, rules: DEFAULT_RULES }, at), digest: digestOf(game) }],
});
