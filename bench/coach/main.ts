import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { PRESET_NAMES } from '../../src/rules/index.ts';
import { benchBlueMoon, benchOpenings, benchTwoSided, benchVersus } from './boards.ts';
import { benchDaily, benchWinnable } from './features.ts';
import { benchGames } from './games.ts';
import { benchOwnPlay } from './ownPlay.ts';
import { Program } from './program.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchReview } from './reviews.ts';
import type { Setup } from './setup.ts';
import { benchStreaming } from './streaming.ts';
import { benchTeaching } from './teaching.ts';

const SECTIONS = {
  openings: benchOpenings,
  'two-sided': benchTwoSided,
  games: benchGames,
  versus: benchVersus,
  'blue-moon': benchBlueMoon,
  review: benchReview,
  winnable: benchWinnable,
  daily: benchDaily,
  puzzles: benchPuzzles,
  teaching: benchTeaching,
  'own-play': benchOwnPlay,
  streaming: benchStreaming,
} satisfies Record<string, (setup: Setup) => unknown>;
const SECTION_NAMES = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

const HELP = `Usage: npm run bench -- [flags]

  --only A,B       sections to run: ${SECTION_NAMES.join(', ')}
  --presets A,B    presets for games, review, winnable, teaching and own-play: ${PRESET_NAMES.join(', ')}
  --count N        the size of every sample, in place of its usual size
  --from N         the first deal number of each sample (1)
  --other COMMAND  another program that speaks the protocol, to run beside ours. Spaces part its arguments

The exit code is 1 if a target is missed.`;

function chosen<Name extends string>(flag: string, text: string | undefined, names: readonly Name[]): Name[] {
  const wanted = text?.split(',') ?? names;
  const stranger = wanted.find((name) => !names.includes(name as Name));
  if (stranger !== undefined) throw new Error(`--${flag} takes ${names.join(', ')}, not "${stranger}".`);
  return names.filter((name) => wanted.includes(name));
}

function wholeNumber(flag: string, text: string | undefined): number | undefined {
  if (text !== undefined && !/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${flag} takes a whole number from 1.`);
  return text === undefined ? undefined : Number(text);
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { only: text, presets: text, count: text, from: text, other: text, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(HELP);
  const sections = chosen('only', values.only, SECTION_NAMES);
  const presets = chosen('presets', values.presets, PRESET_NAMES);
  const [count, from = 1] = [wholeNumber('count', values.count), wholeNumber('from', values.from)];
  const deals = (usual: number) => Array.from({ length: count ?? usual }, (_, index) => from + index);

  const command = fileURLToPath(new URL('../../build/gaps.js', import.meta.url));
  const ours = new Program('gaps solve', [process.execPath, command, 'solve']);
  const other = values.other ? new Program(values.other, values.other.trim().split(/\s+/)) : undefined;
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
  try {
    for (const section of sections) await SECTIONS[section]({ ours, other, presets, deals });
  } finally {
    await Promise.all([ours.close(), other?.close()]);
  }
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
