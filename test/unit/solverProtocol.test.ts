import { describe, expect, it } from 'vitest';
import { parsePosition } from '../../src/cli/positionText.ts';
import { answerText } from '../../src/cli/solve.ts';
import { DEFAULT_RULES, formatPosition, openingPosition, PRESETS } from '../../src/rules/index.ts';
import { unwrap } from '../support/games.ts';
import { MIXES } from '../support/solver.ts';

const stuck = formatPosition(openingPosition(2775, DEFAULT_RULES));
const withAces = formatPosition(openingPosition(1, PRESETS['blue-moon']));

describe('a position as text', () => {
  it('reads back under every mix of rule words, in any letter case', () => {
    MIXES.forEach((mix, index) => {
      const position = openingPosition(index + 1, { shuffles: index % 2 ? index : 'unlimited', ...mix });
      const text = formatPosition(position);
      for (const form of [text, text.toLowerCase(), text.toUpperCase()]) {
        expect(unwrap(parsePosition(form))).toEqual(position);
      }
    });
  });

  it('counts the shuffles that are left', () => {
    expect(formatPosition({ ...openingPosition(1, DEFAULT_RULES), shufflesUsed: 2 })).toMatch(/^shuffles=1 /);
  });

  it.each([
    ['hello', /4 rows/],
    [`${stuck} | 2C`, /4 rows/],
    [stuck.replace('shuffles=3', 'shuffles=100'), /Unknown value “100” for shuffles/],
    [stuck.replace('twos', 'threes'), /Unknown rule word “threes”/],
    [stuck.replace('QS', 'ZZ'), /“ZZ”, which is neither a card nor a gap/],
    [stuck.replace('QS', 'QH'), /QH appears more than once/],
    [stuck.replace('QS', '--'), /needs 4 gaps and this has 5/],
    [stuck.replace('QS', ''), /needs 13 places and has 12/],
    [stuck.replace('QS', 'AS'), /holds AS/],
    [stuck.replace('suits=any', 'suits=aces'), /Row 1 must start with its Ace/],
    [withAces.replace('AS', 'AH'), /AH appears more than once/],
  ])('is refused with its cause: %#', (text, cause) => {
    expect(answerText(text, {})).toMatch(/^error /);
    expect(answerText(text, {})).toMatch(cause);
  });
});
