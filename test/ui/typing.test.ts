import { expect, test } from 'vitest';
import { cardName, parseCard } from '../../src/rules/index.ts';
import { readKey } from '../../src/ui/board/typing.ts';

/** What some keys do, in words. `↵` is Enter. Of the 2s only that of hearts has a choice of gaps: rows 2 and 3. */
function typing(keys, choosing = undefined) {
  let typed = {};
  return Array.from(keys.toUpperCase()).flatMap((key) => {
    const [meaning, next] = readKey(typed, key === '↵' ? 'Enter' : key, choosing);
    const { type, card, row } = meaning;
    typed = next;
    if (type === 'play') choosing = cardName(card) === '2H' ? card : undefined;
    if (type === 'cancel' || (type === 'row' && [1, 2].includes(row))) choosing = undefined;
    if (type === 'other') return key;
    if (type === 'row') return `${cardName(card)}/${row + 1}`;
    return type === 'play' ? cardName(card) : type === 'find' ? `find ${cardName(card)}` : [];
  });
}

test.each([
  ['7s↵', ['7S']],
  ['7s 8s ↵10h↵', ['7S', '8S', '10H']],
  ['7↵', []],
  ['7s4↵', ['7S']],
  ['7s/4↵', ['7S']],
  ['7 s', ['7S']],
  ['2s↵', ['2S']],
  ['2h3↵', ['2H', '2H/3']],
  ['2h/3↵', ['2H', '2H/3']],
])('Enter and Space after typing press nothing: %s', (keys, done) => {
  expect(typing(keys)).toEqual(done);
});

test.each([
  ['2s1↵', ['2S', '2S/1']],
  ['2h4↵', ['2H', '2H/4']],
  ['2h 4↵↵', ['2H', '2H/4']],
  ['2h/4↵', ['2H', '2H/4']],
  ['2h4↵3↵', ['2H', '2H/4', '2H/3']],
  ['2h/9', ['2H', '2H/9']],
])('a typed row is asked for as it was typed: %s', (keys, done) => {
  expect(typing(keys)).toEqual(done);
});

test('a row is typed for a 2 that was tapped, too', () => {
  expect(typing('/4↵3↵', parseCard('2H'))).toEqual(['2H/4', '2H/3']);
});

test.each([
  ['↵', ['↵']],
  ['7s↵↵', ['7S', '↵']],
  ['7sn↵', ['7S', 'N', '↵']],
  ['f8s↵', ['find 8S', '↵']],
  ['2h↵', ['2H', '↵']],
  ['7ss', ['7S', 'S']],
])('a key that ends no typing keeps its own meaning: %s', (keys, done) => {
  expect(typing(keys)).toEqual(done);
});

test.each([
  ['2h3h', ['2H', '3H']],
  ['9xh', ['9H']],
  ['fhs8s', ['find 8S']],
  ['2s/h', ['2S']],
])('no part of a card’s name is a row or a command: %s', (keys, done) => {
  expect(typing(keys)).toEqual(done);
});
