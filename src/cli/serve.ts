import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { startAppServer } from './appServer.ts';
import { codeOf, complain, messageOf, print } from './terminal.ts';

function listenErrorText(error: unknown, port: number): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return [
        `Port ${port} is already in use. If that is Gaps, it is ready in your browser on that port.`,
        'Otherwise stop the other program, or choose another port with --port N.',
        'Saved games belong to one port: to take them to another, make a backup and restore it there.',
      ].join('\n');
    case 'EACCES':
      return `There is no permission to use port ${port}. Choose one above 1023 with --port N.`;
    default:
      return `Cannot serve on port ${port}: ${messageOf(error)}`;
  }
}

/** `gaps serve`: returns once the server is listening, which then keeps the process alive. */
export async function runServe(directory: string, port: number): Promise<void> {
  if (!existsSync(join(directory, 'index.html'))) {
    return complain(`The app is not built: ${directory} has no index.html. Run “npm run build” first.`);
  }
  const server = await startAppServer(directory, port).catch((error) => complain(listenErrorText(error, port)));
  if (server) await print(`Gaps is at ${server.url}\nPress Ctrl+C to stop.`);
}
