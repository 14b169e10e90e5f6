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
import { fail } from '../rules/index.ts';
import { BitReader, numberToBits, textToBits, toBits, widthFor } from './bits.ts';
import { checkEvents } from './checkGame.ts';
import { CHALLENGE, NEWEST_VERSION, type Read } from './imported.ts';
import { lineToBits, takeLine } from './lineBits.ts';
import { seal, unseal } from './linkCode.ts';
import { takeVersion, versionToBits } from './setupBits.ts';

// A line of play with what only its player can say of it: their name, time and help. Links in the wild depend on all of it.

const VERSION = 1;
const SECONDS_ORDER = 9;

/** How the id of a challenge starts. */

export function makeChallengeFragment(game: Game, { node, help, clock }: GameResult, name = ''): string {
  const bits = [
    toBits(HELP_LEVELS.indexOf(help), widthFor(HELP_LEVELS)),
    numberToBits(Math.floor(clock / 1000), SECONDS_ORDER),
    textToBits(plainName(name)),
    versionToBits(game),
    lineToBits({ ...game, trail: [node] }),
  ];
  return `challenge=${seal(VERSION, bits.join(''), 'challenge')}`;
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
  const last = steps.pop();
  if (!help || !last) return fail({ code: 'damaged-link' });
  const dealt = { ...dealtOf(line.value), ...(sender && { sender }) };
  const events = [dealt, ...HELP_EVENTS[help], ...steps, { ...last, clock: seconds * 1000 }];
  return checkEvents({ id: CHALLENGE + hash(code).toString(36), events }, NEWEST_VERSION);
}
