import { createReadStream, openAsBlob } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { foldChecked, type Game, isNote, NO_TIME, startGame } from '../game/index.ts';
import { puzzleSetup } from '../puzzles/index.ts';
import { fail, ok, type Result, type Setup, setupOf } from '../rules/index.ts';
import { type Imported, MAX_BACKUP_BYTES, readImport } from '../share/index.ts';
import { inPlainNotation } from '../text/cards.ts';
import { readErrorText } from '../text/readErrors.ts';
import { codeOf, complain, messageOf, print } from './terminal.ts';

const STANDARD_INPUT = '-';

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a directory, not a file.',
  EACCES: 'There is no permission to read it.',
};

/** A file stays on disk. A pipe can be read only once, so it is held, outside the heap, and counted as it comes. */
async function readBytes(file: string): Promise<Result<Blob, string>> {
  const tooLarge = fail(readErrorText({ code: 'too-large' }));
  try {
    if (file !== STANDARD_INPUT && (await stat(file)).isFile()) {
      await access(file, constants.R_OK);
      return ok(await openAsBlob(file));
    }
    const chunks: BlobPart[] = [];
    let size = 0;
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_BACKUP_BYTES) return tooLarge;
      chunks.push(new Blob([chunk]));
    }
    return ok(new Blob(chunks));
  } catch (error) {
    return fail(FILE_ERRORS[codeOf(error)] ?? `It cannot be read: ${messageOf(error)}`);
  }
}

async function readFile(file: string): Promise<Result<Imported, string>> {
  const bytes = await readBytes(file);
  if (!bytes.ok) return bytes;
  const imported = await readImport(bytes.value);
  return imported.ok ? imported : fail(inPlainNotation(readErrorText(imported.error)));
}

function setupsIn(imported: Exclude<Imported, { games: unknown }>): readonly Setup[] {
  if (imported.kind === 'boards') return imported.boards;
  return [imported.kind === 'puzzle' ? puzzleSetup(imported.puzzle) : imported];
}

/** One at a time, since the trees of a whole backup would not fit in memory. */
export async function* gamesIn(imported: Imported): AsyncGenerator<Game> {
  if ('games' in imported) {
    for await (const game of imported.games) if (!isNote(game.id)) yield foldChecked(game);
  } else {
    for (const setup of setupsIn(imported))
      yield startGame('', { type: 'dealt', ...setupOf(setup), origin: 'shared', ...NO_TIME });
  }
}

/** What each file holds. One that is refused is reported, and does not stop the others. */
export async function* readFiles(files: readonly string[]): AsyncGenerator<{ name: string; imported: Imported }> {
  for (const file of files) {
    const name = file === STANDARD_INPUT ? 'standard input' : file;
    const imported = await readFile(file);
    if (imported.ok) yield { name, imported: imported.value };
    else complain(`${name}: ${imported.error}`);
  }
}

export interface FileOptions {
  readonly json: boolean;
  readonly files: readonly string[];
}

/** Prints something of each game in the files. A refused file prints none of its games. */
export async function printEachGame<Report>(
  { json, files }: FileOptions,
  reportOf: (game: Game) => Report,
  textOf: (report: Report) => string,
  dataOf: (report: Report) => unknown = (report) => report,
): Promise<void> {
  let gap = '';
  for await (const { name, imported } of readFiles(files)) {
    const heading = files.length > 1 ? `${name}\n` : '';
    if (!json && imported.kind === 'backup' && imported.games.length === 0) {
      await print(`${gap}${heading}A backup with settings and no games.`);
      gap = '\n';
    }
    for await (const game of gamesIn(imported)) {
      const report = reportOf(game);
      await print(json ? JSON.stringify(dataOf(report)) : gap + heading + textOf(report));
      gap = '\n';
    }
  }
}
