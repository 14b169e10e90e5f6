import { commandFor, foldChecked, type Game, lineTo, NO_TIME, playOut, positionsTo } from '../game/index.ts';
import { mistakeOf, type Puzzle, puzzleOf, puzzleSetup } from '../puzzles/index.ts';
import { fail, ok } from '../rules/index.ts';
import { makeGameCode, readGameCode } from './gameLink.ts';
import type { Read } from './imported.ts';
import { codeAt } from './linkCode.ts';

// A puzzle's code is that of a game from its board. The only step is the mistake, if it has one, and never the solution.

export function makePuzzleCode(puzzle: Puzzle): string {
  const mistake = mistakeOf(puzzle);
  const dealt = { type: 'dealt', ...puzzleSetup(puzzle), origin: 'shared', ...NO_TIME } as const;
  const played = playOut('', dealt, mistake ? [commandFor(mistake)] : []);
  return makeGameCode((played as { value: Game }).value);
}

export function readPuzzleCode(code: string): Read<Puzzle> {
  const read = readGameCode(codeAt(code, 0));
  if (!read.ok) return read;
  const game = foldChecked(read.value);
  const line = lineTo(game);
  return game.board && !game.rules.fill && line.length <= 1
    ? ok(puzzleOf(positionsTo(game)[0], [], line[0]))
    : fail({ code: 'damaged-link' });
}

/** The code of the first puzzle link in a text whose links are clean, whole or not. */
export function findPuzzleCode(text: string): string | undefined {
  const found = /#\/puzzles\/(?=\d)/i.exec(text);
  return found ? codeAt(text, found.index + found[0].length) : undefined;
}
