import { fail } from '../rules/index.ts';
import {
  type Imported,
  MAX_BACKUP_BYTES,
  MAX_TEXT_BYTES,
  MAX_TRANSFER_BYTES,
  type OnProgress,
  type Read,
} from './imported.ts';
import { findCodes } from './linkCode.ts';
import { OBJECT_START } from './outlineJson.ts';
import { cleanLinks } from './pastedLinks.ts';
import { decode, HEAD_LENGTH, looksBinary, tidy } from './plainText.ts';
import { holdsGapsJson, readJson } from './readJson.ts';
import { readGames, readSetups, refuse } from './readText.ts';
import { LOG_HEADER } from './textLog.ts';
import { unpackTransfers } from './transferLink.ts';

const startsAsJson = (text: string) => /^(?:```\w*)?\s*(?:\{|\[\s*(?:[[{"\d\]-]|$))/.test(text.trimStart());

async function readTransfers(codes: readonly string[], onProgress: OnProgress): Promise<Read<Imported>> {
  const backups = await unpackTransfers(codes, onProgress);
  return backups.ok ? readJson(backups.value, '{"', onProgress) : backups;
}

/** Only JSON and transfers may be larger than a text log, and the start of a file tells. */
async function readLarge(file: Blob, onProgress: OnProgress): Promise<Read<Imported>> {
  const raw = await decode(file.slice(0, HEAD_LENGTH));
  const head = tidy(raw);
  if (holdsGapsJson(head)) return readJson(file, head, onProgress);
  if (findCodes(cleanLinks(head), 'transfer').length > 0) {
    if (file.size > MAX_TRANSFER_BYTES) return fail({ code: 'too-large', form: 'transfer' });
    return readTransfers(findCodes(await decode(file), 'transfer'), onProgress);
  }
  if (looksBinary(raw)) return fail({ code: 'binary' });
  const mayBeJson = !LOG_HEADER.test(head) && (startsAsJson(head) || OBJECT_START.test(head));
  return mayBeJson ? readJson(file, head, onProgress) : fail({ code: 'too-large', form: 'text' });
}

/**
 * Reads JSON, text logs, links of any kind or bare boards, and finds out for itself which it has. It resolves only when
 * every move of every game has been checked, and rejects only if the file itself cannot be read.
 */
export async function readImport(input: BlobPart, onProgress: OnProgress = () => {}): Promise<Read<Imported>> {
  const file = input instanceof Blob ? input : new Blob([input]);
  if (file.size > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  if (file.size > MAX_TEXT_BYTES) return readLarge(file, onProgress);

  const raw = await decode(file);
  const text = tidy(raw);
  const asJson = () => readJson(new Blob([text]), text, onProgress);
  if (holdsGapsJson(text)) return asJson();
  const cleaned = cleanLinks(text);
  const transfers = findCodes(cleaned, 'transfer');
  if (transfers.length > 0) return readTransfers(transfers, onProgress);

  const reading = readGames(text, cleaned);
  let turn = reading.next();
  for (; !turn.done; turn = reading.next()) await onProgress(turn.value);
  if (turn.value) return turn.value;
  if (looksBinary(raw)) return fail({ code: 'binary' });
  return readSetups(text, cleaned) ?? (startsAsJson(text) ? asJson() : refuse(text));
}
