import {
  generator,
  isDealNumber,
  isWon,
  type Position,
  playStep,
  type Rules,
  requestFor,
  resolveMove,
  type Setup,
  type SolvedDeal,
  type Step,
  sameStep,
  shuffleRefusal,
  shufflesLeft,
  startOf,
  type Winnable,
} from '../rules/index.ts';
import { scoresFor } from './chances.ts';
import { movesOf, searchingRound } from './round.ts';
import { MAX_POSITIONS } from './tree.ts';
import { finish, type Work } from './work.ts';

// Only this file sees deal numbers, and so the cards that a shuffle will bring.

interface Attempt {
  readonly positionsPerRound: number;
  readonly endingsPerRound: number;
  readonly positionsInAll: number;
}

const QUICK: Attempt = { positionsPerRound: 30_000, endingsPerRound: 4, positionsInAll: 400_000 };
const PATIENT: Attempt = { positionsPerRound: MAX_POSITIONS, endingsPerRound: 100, positionsInAll: 5_000_000 };
/** Well under QUICK, so that `solveDeal` finds a win without a shuffle for every deal offered as having one. */
const GLANCE: Attempt = { positionsPerRound: 15_000, endingsPerRound: 0, positionsInAll: 15_000 };
/** The charge for setting up a round, so that a chain of tiny rounds also ends. */
const ROUND_OVERHEAD = 500;
const MOST_DEALS_TRIED = 200;

/** Tries each round's best endings in turn, depth first, with the shuffle that each would really bring. */
function* attemptDeal(setup: Setup, attempt: Attempt): Work<Step[] | null> {
  const { deal } = setup;
  let positionsLeft = attempt.positionsInAll;
  function* winFrom(position: Position): Work<Step[] | null> {
    const canShuffle = shufflesLeft(position) > 0;
    const round = yield* searchingRound(position, {
      positions: Math.min(attempt.positionsPerRound, positionsLeft),
      deadline: Number.POSITIVE_INFINITY,
      scores: scoresFor(position),
      wanted: canShuffle ? 'every' : 'any',
    });
    positionsLeft -= round.positions + ROUND_OVERHEAD;
    // A round that is over at once never pauses by itself.
    yield;
    const lines = round.endings.bestFirst();
    if (round.verdict === 'win') return movesOf(position, lines[0]);
    for (const line of lines.slice(0, canShuffle ? attempt.endingsPerRound : 0)) {
      if (positionsLeft <= 0) break;
      const steps: Step[] = [...movesOf(position, line), 'shuffle'];
      const rest = yield* winFrom(steps.reduce((before, step) => playStep(before, step, deal), position));
      if (rest) return [...steps, ...rest];
    }
    return null;
  }
  const line = yield* winFrom(startOf(setup));
  return line && winsDeal(setup, line) ? line : null;
}

function isLegal(position: Position, step: Step): boolean {
  if (step === 'shuffle') return shuffleRefusal(position) === undefined;
  const move = resolveMove(position, requestFor(step));
  return move.ok && sameStep(move.value, step);
}

/** Replays a line through the rules, which share no code with the search. */
function winsDeal(setup: Setup, line: readonly Step[]): boolean {
  let position = startOf(setup);
  for (const step of line) {
    if (!isLegal(position, step)) return false;
    position = playStep(position, step, setup.deal);
  }
  return isWon(position);
}

/** A winning line from the opening or a board, with the deal's real shuffles. `null` is no proof that there is none. */
export function* solvingDeal(setup: Setup): Work<Step[] | null> {
  return (yield* attemptDeal(setup, QUICK)) ?? (yield* attemptDeal(setup, PATIENT));
}

export const solveDeal = (deal: number, rules: Rules, board?: Setup['board']): Step[] | null =>
  finish(solvingDeal({ deal, rules, board }));

/** The same seed gives the same deal. Each deal gets only a quick try, so it leans to those that are easy to solve. */
export function* findingWinnableDeal(seed: number, rules: Rules, kind: Winnable): Work<SolvedDeal | null> {
  const nextDeal = generator(seed, 0);
  const withoutShuffle = kind === 'winnable-without-shuffle' || rules.shuffles === 0;
  for (let tried = 0; tried < MOST_DEALS_TRIED; tried++) {
    const deal = nextDeal();
    if (!isDealNumber(deal)) continue;
    const line = withoutShuffle
      ? yield* attemptDeal({ deal, rules: { ...rules, shuffles: 0 } }, GLANCE)
      : yield* attemptDeal({ deal, rules }, QUICK);
    if (line) return { deal, line };
  }
  return null;
}

export const findWinnableDeal = (seed: number, rules: Rules, kind: Winnable): SolvedDeal | null =>
  finish(findingWinnableDeal(seed, rules, kind));
