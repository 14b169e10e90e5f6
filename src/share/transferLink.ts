import { fromBase32hex, toBase32hex } from '@exodus/bytes/base32.js';
import { Deflate, Inflate } from 'fflate';
import { fail, ok } from '../rules/index.ts';
import { MAX_BACKUP_BYTES, type OnProgress, type Read } from './imported.ts';
import { sealDigits, unsealDigits } from './linkCode.ts';

// A transfer is a backup, compressed, in the frame of a link. So one text serves as a link, on the clipboard and in a file.

const VERSION = 1;
/** Small enough that the page stays alive, and that no piece inflates to more than a few megabytes. */
const PIECE_BYTES = { plain: 65_536, compressed: 8192 };

export async function makeTransferFragment(backup: Blob): Promise<string> {
  const pieces: BlobPart[] = [];
  const deflate = new Deflate((piece) => pieces.push(piece as BlobPart));
  for (let start = 0; start < backup.size; start += PIECE_BYTES.plain) {
    const end = start + PIECE_BYTES.plain;
    deflate.push(new Uint8Array(await backup.slice(start, end).arrayBuffer()), end >= backup.size);
  }
  const digits = toBase32hex(new Uint8Array(await new Blob(pieces).arrayBuffer())).toLowerCase();
  return `transfer=${sealDigits(VERSION, digits, 'transfer')}`;
}

/** The backups in these codes, one after the other and still unchecked. */
export async function unpackTransfers(codes: readonly string[], onProgress: OnProgress): Promise<Read<Blob>> {
  // The browser may keep blobs on disk.
  const pieces: Blob[] = [];
  let size = 0;
  for (const code of codes) {
    const unsealed = unsealDigits(code, VERSION, 'transfer');
    if (!unsealed.ok) return unsealed;
    const inflate = new Inflate((piece) => {
      pieces.push(new Blob([piece as BlobPart]));
      size += piece.length;
    });
    try {
      const bytes = fromBase32hex(unsealed.value.content);
      for (let start = 0; start < bytes.length; start += PIECE_BYTES.compressed) {
        const end = start + PIECE_BYTES.compressed;
        inflate.push(bytes.subarray(start, end), end >= bytes.length);
        if (size > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
        await onProgress(0);
      }
    } catch {
      return fail({ code: 'damaged-link' });
    }
  }
  return ok(new Blob(pieces));
}
