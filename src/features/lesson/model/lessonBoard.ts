import { DEFAULT_RULES, GAP, type Position, parseCard } from '../../../rules/index.ts';

// Laid out so that the lesson works whichever 2 is chosen: 8S makes room for its 3, and every 2 and 3 leaves a dead gap.
const ROWS = [
  '-- 8S 5D JC 9H 4C KD 2D 3D 10S 6H QC 7D',
  '6C 10H 7S -- QD 4H 9C KS 2C 3C JD 5S 8H',
  '9D KH -- 2S 3S 7C JH 4D 10C 6S QH 8D 5C',
  'JS 5H 8C 10D 4S QS 7H KC -- 2H 3H 6D 9S',
];

export const LESSON_POSITION: Position = {
  cells: ROWS.flatMap((row) => row.split(' ').map((name) => parseCard(name) ?? GAP)),
  rowSuits: null,
  rules: DEFAULT_RULES,
  shufflesUsed: 0,
};

/** Any deal will do: it only supplies the cards of the lesson's shuffle. */
export const LESSON_DEAL = 1;
