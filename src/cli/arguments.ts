import { parseArgs } from 'node:util';
import { fail, MAX_DEAL, ok, PUZZLE_LEVELS, type Result } from '../rules/index.ts';
import { quoted } from '../text/quoting.ts';
import { type PuzzleOptions, THEMES } from './puzzles.ts';

/** Fixed, because a browser keeps saved games by origin, and the port is part of it. */
const DEFAULT_PORT = 4527;

export const HELP = `Gaps Solitaire

Usage:
  gaps [serve] [--port N]       Serve the app on 127.0.0.1, by default on port ${DEFAULT_PORT}.
                                Saved games belong to one port. Port 0 picks a free one.
  gaps verify [--json] FILE...  Replay text logs, links, JSON exports, backups and bare boards, and
                                print each final board and phase. The file - is standard input.
  gaps review [--json] FILE...  Review each game in the same files as the app does: its
                                accuracy, each round against par, and each mistake with its reason.
  gaps solve [--ms N] [FILE...] Answer for the last position of each game or board in the files, or
                                else for each line of standard input. It thinks for up to N
                                milliseconds. The default is the effort of the app's hint.
  gaps puzzles [--level N] [--count N] [--seed N] [--theme T]
                                Print puzzles from the app's generator as lines of JSON: 10 by
                                default, of levels 1 to 4 in turn. A seed gives the same ones again.
                                A theme gives a lesson's kind, each with a trap that loses:
                                ${THEMES.join(', ')}.
  gaps --help | --version

Exit code: 0 for success, 1 for a refusal or failure, 2 for a mistake in the arguments.`;

export type Invocation =
  | { readonly command: 'help' | 'version' }
  | { readonly command: 'serve'; readonly port: number }
  | { readonly command: 'verify' | 'review'; readonly json: boolean; readonly files: readonly string[] }
  | { readonly command: 'solve'; readonly ms?: number; readonly files: readonly string[] }
  | ({ readonly command: 'puzzles' } & PuzzleOptions);

const OPTIONS = {
  port: { type: 'string' },
  json: { type: 'boolean' },
  ms: { type: 'string' },
  level: { type: 'string' },
  count: { type: 'string' },
  seed: { type: 'string' },
  theme: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OPTIONS_OF_COMMAND = new Map([
  ['serve', ['port']],
  ['verify', ['json']],
  ['review', ['json']],
  ['solve', ['ms']],
  ['puzzles', ['level', 'count', 'seed', 'theme']],
]);

const RANGES: Record<string, readonly [least: number, most: number]> = {
  port: [0, 65_535],
  ms: [1, 86_400_000],
  level: [1, PUZZLE_LEVELS.length],
  count: [1, 1_000_000],
  seed: [0, MAX_DEAL],
};

const withValue = (flag: string) => `${flag} ${flag === '--theme' ? 'T' : 'N'}`;

export function parseInvocation(args: string[]): Result<Invocation, string> {
  // Not strict, since its own messages cannot say which command an option belongs to.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [command = 'serve', ...files] = positionals;
  if (values.help || command === 'help') return ok({ command: 'help' });
  if (values.version) return ok({ command: 'version' });

  const allowed = OPTIONS_OF_COMMAND.get(command);
  if (!allowed)
    return fail(`Unknown command ${quoted(command)}. The commands are serve, verify, review, solve and puzzles.`);
  const flags = allowed.map((option) => `--${option}`);
  for (const token of tokens) {
    if (token.kind === 'option' && !allowed.includes(token.name)) {
      return fail(`Unknown option ${quoted(token.rawName)} for ${command}, which takes ${flags.join(', ')}.`);
    }
  }

  if (command === 'verify' || command === 'review') {
    if (typeof values.json === 'string') return fail('--json takes no value.');
    if (files.length === 0) return fail(`${command} needs a file, or - for standard input.`);
    return ok({ command, json: values.json === true, files });
  }
  if (command !== 'solve' && files.length > 0)
    return fail(`Unexpected argument ${quoted(files[0])}: ${command} takes only ${flags.map(withValue).join(', ')}.`);

  const theme = THEMES.find((name) => name === values.theme);
  if ('theme' in values && !theme) return fail(`--theme needs one of ${THEMES.join(', ')}.`);

  const numbers: Record<string, number> = {};
  for (const option of allowed.filter((name) => name in values && name in RANGES)) {
    const [value, [least, most]] = [values[option], RANGES[option]];
    const number = /^\d+$/.test(String(value)) ? Number(value) : -1;
    const given = typeof value === 'string' ? `, not ${quoted(value)}` : '';
    if (number < least || number > most)
      return fail(`--${option} needs a whole number from ${least} to ${most}${given}.`);
    numbers[option] = number;
  }
  if (command === 'solve') return ok({ command, files, ...numbers });
  return ok(
    command === 'puzzles'
      ? { command, ...numbers, ...(theme && { theme }) }
      : { command: 'serve', port: DEFAULT_PORT, ...numbers },
  );
}
