import { fail, ok, type Result } from '../../../rules/index.ts';
import { type Refused, readInputs } from './reading.ts';
import type { Received, Transfers } from './transfers.ts';

/** A file that the player's devices take turns to write. */
export interface SharedFile {
  read(): Promise<File>;
  write(fragment: string): Promise<void>;
}

/** How the file and this device stood when they last agreed. */
export interface Agreed {
  readonly version: string;
  readonly state: number;
  readonly logs: number;
}

export const versionOf = ({ lastModified, size }: File): string => `${lastModified} ${size}`;

/**
 * Takes in what the file has, and then writes it if it lacks anything. A file that cannot be read is never written, as
 * it may be half way through arriving, or be something else. It rejects if the file or storage fails.
 */
export async function exchange(
  transfers: Transfers,
  file: SharedFile,
  last?: Agreed,
): Promise<Result<{ agreed: Agreed; received?: Received }, Refused['cause']>> {
  const found = await file.read();
  let here = await transfers.state();
  let [state, received]: [number?, Received?] = [last?.state];
  // With fewer logs than before, storage may have been cleared, and the file is then the only copy.
  if (versionOf(found) !== last?.version || here.logs < last.logs) {
    const read = found.size > 0 ? await readInputs([found], () => {}) : undefined;
    if (read && !read.ok) return fail(read.error.cause);
    const backups = read?.value.backups;
    if (read && !backups?.transfers[0]) return fail({ code: 'unrecognised' });
    state = backups?.transfers[0].state;
    if (backups && state !== here.state) {
      received = await transfers.receive(backups);
      here = await transfers.state();
    }
  }
  if (state === here.state) return ok({ agreed: { ...here, version: versionOf(found) }, received });
  const { fragment } = await transfers.write('file');
  // If another device has written meanwhile, the next exchange takes that in first.
  if (versionOf(await file.read()) !== versionOf(found)) return ok({ agreed: { ...here, version: '' }, received });
  await file.write(fragment);
  return ok({ agreed: { ...here, version: versionOf(await file.read()) }, received });
}
