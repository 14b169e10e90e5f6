import {
  dealtOf,
  type Game,
  lastEvent,
  MAX_EVENTS,
  type PlayEvent,
  type PlayFact,
  type StoredGame,
} from '../game/index.ts';
import {
  cardName,
  DEFAULT_RULES,
  fail,
  formatStep,
  KING,
  ok,
  ROWS,
  rankOf,
  type Step,
  shapeOf,
  TWO,
} from '../rules/index.ts';
import { BitReader, numberToBits, signedToBits, textToBits, toBits } from './bits.ts';
import { checkEvents } from './checkGame.ts';
import type { Read } from './imported.ts';
import { seal, unseal } from './linkCode.ts';
import { setupToBits, takeSetup, takeVersion, versionToBits } from './setupBits.ts';

// A whole log, to the millisecond, so that the library knows it for the same game however it travels afterwards.
// Links in the wild depend on all of it.

/** Version 2 is for a daily deal that was won, and has the day of that. */
const VERSION = 2;
const FACT_BITS = 6;
/** The last number says that the fact is a later one, whose number follows. */
const LATER = 2 ** FACT_BITS - 1;
/** These suit a date, the pause between two moves, and how far the play clock drifts from the date meanwhile. */
const ORDERS = { day: 24, date: 41, pause: 11, drift: 1 };

const movesOf = (card: number) =>
  rankOf(card) === TWO ? ROWS.map((row) => `${cardName(card)}/${row + 1}`) : [cardName(card)];

const allFacts = (): PlayFact[] => [
  ...shapeOf(DEFAULT_RULES)
    .cards.flatMap(movesOf)
    .map((move) => ({ type: 'moved', move }) as const),
  ...(['shuffled', 'undone', 'redone', 'restarted'] as const).map((type) => ({ type })),
  ...(['hint', 'autoplay', 'solution'] as const).map((kind) => ({ type: 'helped', kind }) as const),
  { type: 'resigned' },
  ...shapeOf(DEFAULT_RULES)
    .cards.filter((card) => rankOf(card) < KING)
    .map((card) => ({ type: 'moved', move: `${cardName(card)}+` }) as const),
];

const nameOf = (fact: PlayFact) => (fact.type === 'moved' ? fact.move : fact.type === 'helped' ? fact.kind : fact.type);

function eventsToBits({ events, nodes, trail }: Game): string {
  const names = allFacts().map(nameOf);
  const bits = events.map((event, index) => {
    if (event.type === 'dealt') return '';
    // An imported log may name a 2 without its row.
    const fact = names.indexOf(event.type === 'moved' ? formatStep(nodes[trail[index]].step as Step) : nameOf(event));
    const [pause, played] = [event.at - events[index - 1].at, event.clock - events[index - 1].clock];
    const number = toBits(Math.min(fact, LATER), FACT_BITS) + (fact < LATER ? '' : toBits(fact - LATER, FACT_BITS));
    return number + signedToBits(pause, ORDERS.pause) + signedToBits(played - pause, ORDERS.drift);
  });
  return bits.join('');
}

/** `elapsed` is the time of play, with the thinking since the last event. */
export function makeContinueFragment(game: Game, elapsed: number): string {
  const { at, clock, origin } = dealtOf(game);
  const dated = game.events.findIndex((event) => 'day' in event);
  const day = (game.events[dated] as PlayEvent | undefined)?.day;
  const bits = [
    day ? numberToBits(dated, FACT_BITS) + numberToBits(day, ORDERS.day) : '',
    textToBits(game.id),
    versionToBits(game),
    setupToBits(game),
    origin === 'own' ? '0' : '1',
    numberToBits(at, ORDERS.date),
    numberToBits(clock, 0),
    numberToBits(Math.max(0, Math.round(elapsed) - lastEvent(game).clock), ORDERS.pause),
    eventsToBits(game),
  ];
  return `continue=${seal(day ? VERSION : 1, bits.join(''), 'continue')}`;
}

export interface Continued extends StoredGame {
  readonly elapsed: number;
}

export function readContinueCode(code: string): Read<Continued> {
  const content = unseal(code, VERSION, 'continue');
  if (!content.ok) return content;
  const bits = new BitReader(content.value.bits);
  const [dated, day] = content.value.version > 1 ? [bits.takeNumber(FACT_BITS), bits.takeNumber(ORDERS.day)] : [];
  const [id, version] = [bits.takeText(), takeVersion(bits)];
  if (!version.ok) return version;
  const setup = takeSetup(bits, version.value);
  if (!setup.ok) return setup;
  const origin = bits.take(1) === 0 ? 'own' : 'practice';
  let [at, clock] = [bits.takeNumber(ORDERS.date), bits.takeNumber(0)];
  const thinking = bits.takeNumber(ORDERS.pause);
  const events: unknown[] = [{ type: 'dealt', ...setup.value, origin, at, clock }];
  const facts = allFacts();
  while (bits.hasMore() && events.length <= MAX_EVENTS) {
    const number = bits.take(FACT_BITS);
    const fact = facts[number < LATER ? number : LATER + bits.take(FACT_BITS)];
    const pause = bits.takeSigned(ORDERS.pause);
    [at, clock] = [at + pause, clock + pause + bits.takeSigned(ORDERS.drift)];
    events.push({ ...fact, at, clock, ...(events.length === dated && { day }) });
  }
  if (!Number.isSafeInteger(clock + thinking)) return fail({ code: 'damaged-link' });
  const game = checkEvents({ id, events }, version.value);
  return game.ok ? ok({ ...game.value, elapsed: clock + thinking }) : game;
}
