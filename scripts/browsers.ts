import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs on PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${names[0]}`);
  return found;
}

/** Playwright's launch options for the installed Chromium, or the one that `CHROMIUM` names. */
export const chromiumOptions = (...preferred: string[]) => ({
  executablePath: process.env.CHROMIUM ?? findProgram(...preferred, 'chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});

/** The same engine without a browser's window, which costs more to open than most pages. Any Chromium will do instead. */
export const headlessShellOptions = () => chromiumOptions('chromium-headless-shell');

/** Options for a launch without Playwright. Chromium will not start as root with its sandbox on. */
export function bareChromiumOptions(): ReturnType<typeof chromiumOptions> {
  const { executablePath, args } = chromiumOptions();
  return { executablePath, args: process.getuid?.() === 0 ? [...args, '--no-sandbox'] : args };
}
