import type { StoredGame } from '../game/index.ts';
import type { PuzzleLog } from '../puzzles/index.ts';
import { fail, ok } from '../rules/index.ts';
import { type GameSource, type Imported, MAX_BACKUP_BYTES, MAX_TEXT_BYTES, type Read } from './imported.ts';
import type { Span } from './outlineJson.ts';
import { encodingOf, HEAD_LENGTH, tidy } from './plainText.ts';
import { largeInputError, readImport } from './readImport.ts';
import {
  ANY_START,
  ExportFinder,
  FINDING_SHARE,
  importedJson,
  OBJECT_START,
  parseJson,
  readGame,
  readPuzzleLog,
} from './readJson.ts';

// A large backup is never in memory whole. It is read from its file three times: to find the games, to check them all,
// and to hand them over one by one.

const PIECE_BYTES = 65_536;

/** Work that yields its progress, 0 to 1. It throws only if the file itself cannot be read. */
export type FileReading = AsyncGenerator<number, Read<Imported<GameSource>>>;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** The tidied text of a file, in pieces that end with a line where they can. Every reading gives the same ones. */
async function* piecesOf(file: Blob, encoding: string): AsyncGenerator<{ text: string; share: number }> {
  const decoder = new TextDecoder(encoding);
  let rest = '';
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const end = Math.min(file.size, start + PIECE_BYTES);
    const text = rest + decoder.decode(await bytesOf(file.slice(start, end)), { stream: end < file.size });
    const cut = (end < file.size && text.lastIndexOf('\n') + 1) || text.length;
    rest = text.slice(cut);
    yield { text: tidy(text.slice(0, cut)), share: end / file.size };
  }
}

async function* textsAt(spans: readonly Span[], pieces: AsyncIterable<{ text: string }>): AsyncGenerator<string> {
  let [next, offset, begun] = [0, 0, ''];
  for await (const { text } of pieces) {
    for (; next < spans.length; next++) {
      const [start, end] = spans[next].map((place) => Math.max(0, place - offset));
      begun += text.slice(start, end);
      if (end > text.length) break;
      yield begun;
      begun = '';
    }
    if (next === spans.length) return;
    offset += text.length;
  }
}

async function* readLargeJson(file: Blob): FileReading {
  const head = await bytesOf(file.slice(0, HEAD_LENGTH));
  const error = largeInputError(head);
  if (error) return fail(error);
  const pieces = () => piecesOf(file, encodingOf(head));

  let finder: ExportFinder | undefined;
  for await (const { text, share } of pieces()) {
    finder ??= new ExportFinder(OBJECT_START.test(text) ? OBJECT_START : ANY_START);
    if (!finder.write(text)) break;
    yield share * FINDING_SHARE;
  }
  const contents = (finder as ExportFinder).result();
  if (!contents.ok) return contents;

  const puzzles: PuzzleLog[] = [];
  for await (const text of textsAt(contents.value.puzzles, pieces())) {
    const log = readPuzzleLog(text, puzzles.length + 1);
    if (!log.ok) return log;
    puzzles.push(log.value);
    yield FINDING_SHARE;
  }

  const spans = contents.value.games;
  let count = 0;
  for await (const text of textsAt(spans, pieces())) {
    const game = readGame(text, contents.value.version);
    count++;
    if (!game.ok) return spans.length > 1 ? fail({ ...game.error, game: count }) : game;
    yield FINDING_SHARE + ((1 - FINDING_SHARE) * count) / spans.length;
  }

  const games: GameSource = {
    length: spans.length,
    async *[Symbol.asyncIterator]() {
      for await (const text of textsAt(spans, pieces())) {
        const game = parseJson(text);
        if (!game.ok) throw new Error('The file changed after it was checked');
        yield game.value as StoredGame;
      }
    },
  };
  return ok(importedJson(games, puzzles, contents.value));
}

/** `readImport` for a file of any size. */
export async function* readFile(file: Blob): FileReading {
  if (file.size > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  return yield* file.size > MAX_TEXT_BYTES ? readLargeJson(file) : readImport(await bytesOf(file));
}
