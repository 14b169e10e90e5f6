// Files that a page may go on using, which only Chromium on a computer or on Android offers.

interface PickerOptions {
  readonly suggestedName?: string;
  readonly types: readonly { accept: Record<string, string[]> }[];
}

declare global {
  interface Window {
    showSaveFilePicker(options: PickerOptions): Promise<FileSystemFileHandle>;
    showOpenFilePicker(options: PickerOptions): Promise<FileSystemFileHandle[]>;
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

const types = [{ accept: { 'text/plain': ['.txt'] } }];
const mode = { mode: 'readwrite' } as const;

export const canKeepFiles = (): boolean => 'showSaveFilePicker' in window;

// These two reject if the player cancels. Choosing where to save empties a file, so opening one is a choice of its own.
export const pickNewFile = (suggestedName: string) => window.showSaveFilePicker({ suggestedName, types });
export const pickExistingFile = async () => (await window.showOpenFilePicker({ types }))[0];

export const mayUse = async (handle: FileSystemFileHandle) => (await handle.queryPermission(mode)) === 'granted';

/** It needs a fresh tap. */
export const askToUse = async (handle: FileSystemFileHandle) => (await handle.requestPermission(mode)) === 'granted';

/** The file changes only once all of the text is there. */
export async function writeTo(handle: FileSystemFileHandle, text: string): Promise<void> {
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
}
