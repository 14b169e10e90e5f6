// npm runs this before it packs the package and when it installs it from git. Both need the app and the command built.
// It is plain JavaScript because it may have to run before any tool is installed.

import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

/** Output goes to standard error, since scripts read the tarball's name from the output of `npm pack`. */
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

/**
 * To install from git, npm first runs `npm install` in a temporary clone. Under `--global` that inner install is
 * global too, so it leaves a link to the clone where the package should go. npm then unpacks the package through the
 * link and deletes the clone, and with it the package. A real directory in place of the link keeps it.
 */
function unlinkTemporaryClone() {
  const isInnerInstall = env._PACOTE_NO_PREPARE_ !== undefined;
  if (!isInnerInstall || !env.npm_config_global_prefix) return;
  const library = process.platform === 'win32' ? '' : 'lib';
  const installed = join(env.npm_config_global_prefix, library, 'node_modules', env.npm_package_name);
  if (existsSync(installed) && lstatSync(installed).isSymbolicLink() && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

// That same global inner install brings no development dependencies, and nor does `npm pack` in a fresh clone.
if (!existsSync('node_modules/vite')) {
  run('npm ci --include=dev --ignore-scripts --global=false --location=project --dry-run=false --no-audit --no-fund');
}
run('npm run build --global=false --location=project');
unlinkTemporaryClone();
