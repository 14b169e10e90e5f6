import { type GameResult, helpNote, layoutOf, mostHelp, type StoredGame, type Summary } from '../game/index.ts';
import type { Setup } from '../rules/index.ts';

// Help belongs to a deal. It marks every result that is reached there after it, in any of the player's games.

export type HelpTimes = Summary['helpedAt'];

/** When each level of help first came, by opening. */
type HelpByDeal = ReadonlyMap<string, HelpTimes>;

/** Games with the same one began with the same cards in the same places, whatever their other rules. */
export const openingOf = (game: Setup | Summary): string =>
  `${game.deal} ${'setup' in game ? (game.layout ?? '') : layoutOf(game)}`;

const LEVELS = ['hinted', 'assisted'] as const;

export function helpByDeal(summaries: readonly Summary[]): HelpByDeal {
  const help = new Map<string, HelpTimes>();
  for (const game of summaries) {
    for (const level of LEVELS) {
      const at = game.helpedAt[level];
      if (at === undefined || game.origin === 'shared') continue;
      const known = help.get(openingOf(game));
      help.set(openingOf(game), { ...known, [level]: Math.min(known?.[level] ?? at, at) });
    }
  }
  return help;
}

/** When each level of help first came at one opening. */
export const helpTimesAt = (setup: Setup, summaries: readonly Summary[]): HelpTimes =>
  helpByDeal(summaries.filter(({ deal }) => deal === setup.deal)).get(openingOf(setup)) ?? {};

/** A result of the player's, with the help that they had at its deal in any game. */
export function withHelp(result: GameResult, times: HelpTimes = {}): GameResult {
  const before = LEVELS.filter((level) => (times[level] ?? result.at) < result.at);
  return before.length > 0 ? { ...result, help: mostHelp([result.help, ...before]) } : result;
}

/** The notes that carry this help to where its game does not go. */
export const helpNotes = (setup: Setup, times: HelpTimes = {}): StoredGame[] =>
  LEVELS.flatMap((level) => {
    const at = times[level];
    return at === undefined ? [] : helpNote(setup, level === 'hinted' ? 'hint' : 'solution', at);
  });
