import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resultMessage } from '../../src/features/challenges/model/resultMessage.ts';
import { attemptResult, dealtOf, foldChecked, lastEvent, lineTo, plainName } from '../../src/game/index.ts';
import { setupOf } from '../../src/rules/index.ts';
import { makeChallengeFragment, makeContinueFragment, readImport } from '../../src/share/index.ts';
import { seal, unseal } from '../../src/share/linkCode.ts';
import { anyGame, challengeOf, helped, seeded, timedGame, unwrap } from '../support/games.ts';
import { gamesRead, refusalOf, savedAs } from '../support/imports.ts';

const won = timedGame('won', 'gaps: a win', 1);
const read = async (text) => unwrap(await readImport(text));

test('a continue link holds any game’s whole log, and its time', async () => {
  const property = fc.asyncProperty(anyGame, fc.nat(1e7), async (game, thinking) => {
    const elapsed = lastEvent(game).clock + thinking;
    const fragment = makeContinueFragment(game, elapsed);
    expect(fragment).toMatch(/^continue=[0-9a-z]+$/);
    const { games, elapsed: carried } = await read(`#${fragment}`);
    const back = foldChecked(games[0]);
    const stamps = ({ events }) => events.map(({ type, kind, at, clock }) => [type, kind, at, clock]);
    expect([back.id, back.nodes, back.trail, stamps(back), carried]).toEqual([
      game.id,
      game.nodes,
      game.trail,
      stamps(game),
      elapsed,
    ]);
  });
  await fc.assert(property, seeded(40));
});

test('a challenge holds any line, with a name, help and time, and makes the same link again', async () => {
  const claims = fc.record({
    name: fc.string({ unit: 'binary', maxLength: 40 }),
    help: fc.constantFrom('none', 'hinted', 'assisted'),
    clock: fc.nat(1e5).map((seconds) => seconds * 1000),
  });
  const property = fc.asyncProperty(anyGame, claims, async (game, claim) => {
    const result = { ...attemptResult(game), help: claim.help, clock: claim.clock };
    const line = lineTo(game, result.node);
    fc.pre(line.length > 0);
    const fragment = makeChallengeFragment(game, result, claim.name);
    expect(fragment).toMatch(/^challenge=[0-9a-z]+$/);
    const back = foldChecked((await read(`#${fragment}`)).games[0]);
    expect([setupOf(back), lineTo(back), back.origin]).toEqual([setupOf(game), line, 'shared']);
    const { node, attempt, at, isStraight, ...told } = result;
    expect(attemptResult(back)).toMatchObject(told);
    expect(dealtOf(back).sender ?? '').toBe(plainName(claim.name));
    expect(challengeOf(back, dealtOf(back).sender)).toBe(fragment);
  });
  await fc.assert(property, seeded(40));
});

describe.each([
  ['challenge', challengeOf(helped(won, 'hint'), 'Zoë')],
  ['continue', makeContinueFragment(won, 1e6)],
])('a %s link', (kind, fragment) => {
  const address = `https://example.org/gaps/#${fragment}`;
  const message = `${resultMessage(won, attemptResult(won))}\n${address}\n`;

  test.each(Object.keys(savedAs))('reads the same within its message, saved as %s', async (way) => {
    expect(await read(savedAs[way](message))).toEqual(await read(address));
  });

  test('reads the same in capitals, in brackets, and broken across lines', async () => {
    for (const text of [address.toUpperCase(), `(${address}).`, address.replace(/.{60}/g, '$&\n')])
      expect(await read(text)).toEqual(await read(address));
  });

  test('cut anywhere says that it is cut short', async () => {
    for (let end = address.indexOf('#') + 3; end < address.length - 1; end++)
      expect(await refusalOf(address.slice(0, end))).toMatch(/cut short/);
  });

  test('of a later version asks for an update, and under another word is refused', async () => {
    expect(await refusalOf(`#${kind}=${seal(3, '0101', kind)}`)).toMatch(/newer/);
    expect(await refusalOf(`#game=${fragment.split('=')[1]}`)).toMatch(/damaged/);
  });

  test('with any content and a true checksum is refused in words, or holds a legal game', async () => {
    const { bits } = unwrap(unseal(fragment.split('=')[1], 1, kind));
    // Random bits are all but never a game, so half of the cases are a real link with one bit turned.
    const anyNoise = fc.array(fc.constantFrom(0, 0, 1), { maxLength: 600, size: 'max' }).map((all) => all.join(''));
    const anySlip = fc.nat(bits.length - 1).map((at) => bits.slice(0, at) + (1 - bits[at]) + bits.slice(at + 1));
    const outcomes = new Set();
    const property = fc.asyncProperty(fc.oneof(anyNoise, anySlip), async (content) => {
      const text = `#${kind}=${seal(1, content, kind)}`;
      const { ok } = await readImport(text);
      outcomes.add(ok);
      if (ok) expect(await gamesRead(text)).toHaveLength(1);
      else expect(await refusalOf(text)).toMatch(/^[A-Z].* .*\.$/);
    });
    await fc.assert(property, seeded(300));
    expect(outcomes).toEqual(new Set([true, false]));
  });
});

test('the message shows the runs by round, and names no card', () => {
  const lost = timedGame('lost', 'mini: a loss', 1);
  const lines = resultMessage(lost, attemptResult(lost)).split('\n');
  const picture = lines.slice(1, 5);
  for (const row of picture) expect(row).toMatch(/^(?=.{6}$)🟦*🟨*⬜*$/u);
  expect(picture.join('').match(/[🟦🟨]/gu)).toHaveLength(attemptResult(lost).home);
  expect([lines[0], lines[5]]).toEqual([
    'Gaps Solitaire · Deal 2 · Mini',
    `${attemptResult(lost).home} of 24 in place after 29 moves and 1 shuffle. No help used.`,
  ]);
});
