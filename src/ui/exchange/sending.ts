import { sharing as text } from '../../text/exchange.ts';

// Each way of sending resolves to the sentence that confirms what happened.

const REVOKE_AFTER_MS = 60_000;

export const hasShareSheet = (): boolean => typeof navigator.share === 'function';

export function download(name: string, content: BlobPart[]): string {
  const type = name.endsWith('.json') ? 'application/json' : 'text/plain';
  const url = URL.createObjectURL(new Blob(content, { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS);
  return text.downloaded(name);
}

export async function copy(words: string, otherwise = () => text.notCopied): Promise<string> {
  try {
    await navigator.clipboard.writeText(words);
    return text.copied;
  } catch {
    return otherwise();
  }
}

export async function share(data: ShareData, otherwise: () => string | Promise<string>): Promise<string> {
  try {
    await navigator.share(data);
    return text.shared;
  } catch (error) {
    return (error as Error).name === 'AbortError' ? text.cancelled : otherwise();
  }
}

/** Chromium says that it can share a `.json` file and then will not, so every file goes as `.txt`. */
export function shareFile(name: string, content: BlobPart[]): Promise<string> {
  const file = new File(content, name.replace(/\.json$/, '.json.txt'), { type: 'text/plain' });
  return share({ files: [file] }, () => download(name, content));
}
