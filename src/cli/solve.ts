import { createInterface } from 'node:readline';
import { formatStep } from '../rules/index.ts';
import { type Effort, solve } from '../solver/index.ts';
import { parsePosition } from './positionText.ts';
import { print } from './terminal.ts';

/** One line of the protocol's answer, for one line of input. */
export function answerText(text: string, effort: Effort): string {
  const position = parsePosition(text);
  if (!position.ok) return `error ${position.error}`;
  const { verdict, line } = solve(position.value, effort);
  return [verdict, ...line.map(formatStep)].join(' ');
}

/** `gaps solve`: answers each position on standard input as soon as its line ends. */
export async function runSolve(options: { ms?: number }): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    const text = line.trim(); // This drops a byte-order mark too.
    if (text === '') continue;
    await print(answerText(text, options));
  }
}
