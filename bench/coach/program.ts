import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import {
  formatPosition,
  isWon,
  type Position,
  parseMove,
  phaseOf,
  playMove,
  resolveMove,
  shuffleRefusal,
  type Verdict,
} from '../../src/rules/index.ts';

export interface Reply {
  readonly verdict: Verdict;
  readonly milliseconds: number;
  /** Where the line's moves lead, before any shuffle. */
  readonly end: Position;
  readonly shuffles: boolean;
  readonly moves: number;
}

/** Replays an answer through the rules, and throws unless it keeps to the protocol. */
function checkedReply(position: Position, text: string, milliseconds: number): Reply {
  const refuse = (cause: string) => new Error(`${cause}\n  position: ${formatPosition(position)}\n  answer: ${text}`);
  const [verdict, ...words] = text.trim().split(/\s+/);
  if (verdict !== 'win' && verdict !== 'no-win' && verdict !== 'unknown') throw refuse('The answer has no verdict.');
  const shuffles = words.at(-1) === 'shuffle';
  let end = position;
  for (const word of shuffles ? words.slice(0, -1) : words) {
    const request = parseMove(word);
    const move = request && resolveMove(end, request);
    if (!move?.ok) throw refuse(`${word} is not a legal move.`);
    end = playMove(end, move.value);
  }
  if (isWon(end) !== (verdict === 'win')) throw refuse('The verdict does not match the line.');
  const endsRound = shuffles ? !shuffleRefusal(end) : end.rules.fill || ['won', 'lost'].includes(phaseOf(end));
  if (!endsRound) throw refuse('The line does not end the round.');
  return { verdict, milliseconds, end, shuffles, moves: words.length - Number(shuffles) };
}

/** A running program that speaks the protocol of `gaps solve`. */
export class Program {
  readonly name: string;
  private readonly child: ChildProcess;
  private readonly answers: AsyncIterator<string>;

  constructor(name: string, [command, ...args]: readonly string[]) {
    const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    // A program that cannot start, or that dies, shows as a missing answer in `ask`.
    child.on('error', (error) => console.error(error.message));
    child.stdin.on('error', () => {});
    this.name = name;
    this.child = child;
    this.answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  }

  async ask(position: Position): Promise<Reply> {
    const started = performance.now();
    this.child.stdin?.write(`${formatPosition(position)}\n`);
    const { done, value } = await this.answers.next();
    if (done) throw new Error(`The program "${this.name}" ended without an answer.`);
    return checkedReply(position, value, performance.now() - started);
  }

  /** The most memory that the whole process has held, where the system tells. */
  peakMegabytes(): number | undefined {
    const status = `/proc/${this.child.pid}/status`;
    const kilobytes = existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1] : undefined;
    return kilobytes === undefined ? undefined : Number(kilobytes) / 1024;
  }

  async close(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
  }
}
