import { fail, type Result } from '../../rules/index.ts';
import { type Imported, MAX_BACKUP_BYTES, readImport } from '../../share/index.ts';
import { importing as text } from '../../text/exchange.ts';
import { readErrorText } from '../../text/readErrors.ts';
import { nextTask } from '../common/nextTask.ts';

const SLICE_MS = 30;

/** Reads and checks a text or a file, in slices so that the page stays alive. A failure is its cause in words. */
export async function readInput(
  input: string | Blob,
  onProgress: (share: number) => void,
): Promise<Result<Imported, string>> {
  if (input instanceof Blob && input.size > MAX_BACKUP_BYTES) return fail(readErrorText({ code: 'too-large' }));
  const content = typeof input === 'string' ? input : await input.arrayBuffer().catch(() => undefined);
  if (content === undefined) return fail(text.unreadableFile);
  const reading = readImport(typeof content === 'string' ? content : new Uint8Array(content));
  for (let pauseAt = performance.now() + SLICE_MS; ; ) {
    const { done, value } = reading.next();
    if (done) return value.ok ? value : fail(readErrorText(value.error));
    if (performance.now() < pauseAt) continue;
    onProgress(value);
    await nextTask();
    pauseAt = performance.now() + SLICE_MS;
  }
}
