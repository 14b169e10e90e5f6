import {
  dealtOf,
  type Game,
  type GameEvent,
  type GameResult,
  HELP_LEVELS,
  hash,
  NO_TIME,
  plainName,
  type StoredGame,
} from '../game/index.ts';
import { fail, isOver, phaseOf } from '../rules/index.ts';
import { BitReader, numberToBits, textToBits, toBits, widthFor } from './bits.ts';
import { checkEvents } from './checkGame.ts';
import { CHALLENGE, NEWEST_VERSION, type Read } from './imported.ts';
import { lineToBits, takeLine } from './lineBits.ts';
import { seal, unseal } from './linkCode.ts';
import { takeVersion, versionToBits } from './setupBits.ts';

// A line of play with what only its player can say of it: their name, time and help. Links in the wild depend on all of it.

/** Version 2 is written only under `fill=both`, and starts with a bit for having given up. */
const VERSION = 2;
const SECONDS_ORDER = 9;

export function makeChallengeFragment(game: Game, result: GameResult, name = ''): string {
  const { node, help, clock } = result;
  const gaveUp = result.isOver && !isOver(phaseOf(game.nodes[node].position));
  const bits = [
    game.rules.fill ? Number(gaveUp) : '',
    toBits(HELP_LEVELS.indexOf(help), widthFor(HELP_LEVELS)),
    numberToBits(Math.floor(clock / 1000), SECONDS_ORDER),
    textToBits(plainName(name)),
    versionToBits(game),
    lineToBits({ ...game, trail: [node] }),
  ];
  return `challenge=${seal(game.rules.fill ? VERSION : 1, bits.join(''), 'challenge')}`;
}

const HELP_EVENTS = {
  none: [],
  hinted: [{ type: 'helped', kind: 'hint', ...NO_TIME }],
  assisted: [{ type: 'helped', kind: 'autoplay', ...NO_TIME }],
} as const;

/** The sender's game, as an ordinary log: the help comes first, and the last step has the time. */
export function readChallengeCode(code: string): Read<StoredGame> {
  const content = unseal(code, VERSION, 'challenge');
  if (!content.ok) return content;
  const bits = new BitReader(content.value.bits);
  const gaveUp = content.value.version > 1 && bits.choose([false, true]);
  const [help, seconds, sender] = [
    bits.choose(HELP_LEVELS),
    bits.takeNumber(SECONDS_ORDER),
    plainName(bits.takeText()),
  ];
  const version = takeVersion(bits);
  if (!version.ok) return version;
  const line = takeLine(bits, version.value);
  if (!line.ok) return line;
  const steps: GameEvent[] = line.value.events.slice(1);
  if (gaveUp) steps.push({ type: 'resigned', ...NO_TIME });
  const last = steps.pop();
  if (!help || !last) return fail({ code: 'damaged-link' });
  const dealt = { ...dealtOf(line.value), ...(sender && { sender }) };
  const events = [dealt, ...HELP_EVENTS[help], ...steps, { ...last, clock: seconds * 1000 }];
  return checkEvents({ id: CHALLENGE + hash(code).toString(36), events }, NEWEST_VERSION);
}
