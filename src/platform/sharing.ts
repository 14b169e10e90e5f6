import { installWay, isIosApp } from './install.ts';

/** What happened to something that the player sent. */
export type Sent = 'shared' | 'cancelled' | 'copied' | 'downloaded' | 'failed';

const REVOKE_AFTER_MS = 60_000;

/** In the installed iOS app and in a chat app's browser a download saves nothing, and does not say so. */
const canDownload = () => !isIosApp() && installWay.get() !== 'browser';
const hasShareSheet = () => typeof navigator.share === 'function';

const typeOf = (name: string) =>
  name.endsWith('.json') ? 'application/json' : name.endsWith('.gif') ? 'image/gif' : 'text/plain';

function download(name: string, content: BlobPart[]): Sent {
  const url = URL.createObjectURL(new Blob(content, { type: typeOf(name) }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS);
  return 'downloaded';
}

async function copy(text: string): Promise<Sent> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

async function share(data: ShareData): Promise<Sent> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'failed';
  }
}

/** Chromium says that it can share a `.json` file and then will not, so that goes as `.txt`. */
async function shareFile(name: string, content: BlobPart[]): Promise<Sent> {
  const sentAs = name.replace(/\.json$/, '.json.txt');
  const sent = await share({ files: [new File(content, sentAs, { type: typeOf(sentAs) })] });
  return sent === 'failed' && canDownload() ? download(name, content) : sent;
}

/** Downloads a file where that works. The share sheet and the clipboard each need a fresh tap. */
async function saveFile(name: string, content: BlobPart[]): Promise<Sent> {
  if (canDownload()) return download(name, content);
  const sent = hasShareSheet() ? await shareFile(name, content) : 'failed';
  return sent === 'failed' && !isIosApp() ? copy(await new Blob(content).text()) : sent;
}

export const sharing = { hasShareSheet, share, shareFile, canDownload, saveFile, copy };
