import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';

/** Starts a command that serves the app, and gives the address it prints. It is stopped when the test ends. */
export function addressServedBy(command, args, options = {}) {
  // In a process group of its own, so that stopping `npm start` stops the server under it too.
  const child = spawn(command, args, { ...options, detached: true });
  onTestFinished(() => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
  });
  return new Promise((resolve, reject) => {
    let output = '';
    const listen = (chunk) => {
      output += chunk;
      const address = output.match(/http:\/\/127\.0\.0\.1:\d+\//);
      if (address) resolve(address[0]);
    };
    child.stdout.on('data', listen);
    child.stderr.on('data', listen);
    child.on('error', reject);
    child.on('close', () => reject(new Error(`It ended without serving:\n${output}`)));
  });
}
