import { t } from '@lingui/core/macro';
import { type Game, type GameResult, type NodeId, roundsOfRuns } from '../../../game/index.ts';
import { shapeOf } from '../../../rules/index.ts';
import { sentences } from '../../../text/format.ts';
import { isRightToLeft } from '../../../text/locale.ts';
import { helpText, resultText } from '../../../text/results.ts';
import { gameTitle } from '../../../text/rules.ts';

// The message for a family chat.

/** Each differs from the next in lightness too. Rounds past the last go through them again. */
const ROUND_SQUARES = ['🟦', '🟨', '🟥', '🟩'];
const NOT_HOME = '⬜';

/** A row for each run, longest first, so that it tells nothing of suits or places. */
function runPicture(game: Game, end: NodeId): string[] {
  const row = (rounds: readonly number[]) =>
    rounds.map((round) => ROUND_SQUARES[round % ROUND_SQUARES.length]).join('') +
    NOT_HOME.repeat(shapeOf(game.rules).fullRun - rounds.length);
  return roundsOfRuns(game, end)
    .sort((a, b) => b.length - a.length || String(a).localeCompare(String(b)))
    .map(row);
}

/** Its link goes on a line after it. */
export const resultMessage = (game: Game, result: GameResult): string =>
  [
    // A chat takes a message's direction from its first letter, and the app's name starts in Latin ones.
    `${isRightToLeft() ? '\u200f' : ''}${t`Gaps Solitaire`} · ${gameTitle(game)}`,
    ...runPicture(game, result.node),
    sentences(resultText(result, game.rules), helpText(result.help)),
    t`Can you do better?`,
  ].join('\n');
