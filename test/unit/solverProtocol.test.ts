import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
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

it('answers each line before the next is sent, and reads on past a bad one', async () => {
  const script = `import('${new URL('../../src/cli/solve.ts', import.meta.url)}').then((cli) => cli.runSolve({}))`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--eval', script], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (text) => {
    child.stdin.write(text);
    return (await answers.next()).value;
  };
  try {
    expect(await ask(`\uFEFF${stuck}\r\n`)).toBe('no-win shuffle');
    expect(await ask('\r\n  \nnonsense\n')).toMatch(/^error /);
  } finally {
    child.stdin.end(stuck.replace('shuffles=3', 'shuffles=0'));
  }
  const exit = once(child, 'exit');
  expect((await answers.next()).value).toBe('no-win');
  expect(await exit).toEqual([0, null]);
});
