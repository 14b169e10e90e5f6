import { generator } from '../rules/index.ts';

/**
 * What each trait of a position is worth to the exploring search. They were tuned together on Montana openings from
 * deal 100001 up, by nudging them all at random and moving towards whichever side won sooner.
 */
export const WEIGHTS = {
  columnLeftOfHome: -1.56,
  columnRightOfHome: -2.13,
  squaredColumnsFromHome: 0.09,
  /** A card is linked when it follows its predecessor, and so cannot move before that one does. */
  linkedColumnFromHome: -0.7,
  kingColumnFromHome: 1.25,
  homeInOwnRow: 1.2,
  kingInLastColumn: 16,
  rankShortInLastColumn: -0.75,
  kingInReach: 8,
  cardInRun: 1.6,
  runBlockedFromLastColumn: -5.5,
  liveGap: 6,
  gapAfterPool: 9,
  unpinnedTwo: 2,
  cardBlockingFirstColumn: -3,
  rankTimesColumnFromHome: 0.03,
  firstColumnGap: -1,
  sleepingGap: -22,
  gapAfterGap: 12,
  gapAfterLinkedKing: -3,
  gapColumn: -0.2,
  moveAhead: 0.9,
  threeChangesRow: -10,
  move: -1,
  /** For each doubling of the sightings of the card that has been seen least where it now is. */
  rarestPlace: -15.5,
  averagePlace: -10.5,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** The most that a weight is varied, as a share of it. */
const VARIATION = 0.4;

/** The same seed gives the same weights. */
export function variedWeights(seed: number): Weights {
  const next = generator(seed, 0);
  const varied = { ...WEIGHTS };
  for (const trait of Object.keys(varied) as (keyof Weights)[]) varied[trait] *= 1 + VARIATION * (next() / 2 ** 31 - 1);
  return varied;
}
