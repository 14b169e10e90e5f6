import { newGame, play } from './games.ts';

// Played for the most cards, and lost with 40 of 48. Before the last shuffle it finishes clubs with diamonds at 5.

export const UNEVEN_DEAL = 20262614;
export const UNEVEN_LINE = `
  9S 8S QS QC 7D KH 10C 5D QH QD 5C 3C 2C/2 6D KD KS 4D 7C 2S/1 7S 6C 4S 9C 4H 10S 10H 4C 2H/3 9S JH 3C 3S 8D
  10C JS 8S 6S 8H JD 7H QS KC 5S 5D 10D 9S 6S 6D 8C JD 4C JC 5C 3H 7C QC QH 4S 4H 8C KC 9H 2D/4 5H 7D shuffle
  3D 6C 5S 6H 7D QH 7H KD QS QD 8C 9H JD JC QC 10D 8S 8H 6D 7C KH 10C 9D 10S 8D QD JC JS 10H 9D KD 9C shuffle
  9H 5D 8C 4D 6S KS 7S 10S JC 9C KH JS 7D JD 5D 8S 10C 9D KC KD JC QC KC shuffle 10H KS 9D 9S JD 6D 10D KH JD
  QD 8D 10S QH 9D 7D JS KH 10D JH QS QH`
  .trim()
  .split(/\s+/);

export const unevenLoss = () => play(newGame(UNEVEN_DEAL), UNEVEN_LINE);
