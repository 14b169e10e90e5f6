import { once } from 'node:events';

/** Waits for a slow reader, so that long output does not pile up in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Reports a failure. The command carries on, and ends with this exit code. */
export function complain(message: string, exitCode = 1): void {
  process.exitCode = exitCode;
  process.stderr.write(`gaps: ${message}\n`);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';
