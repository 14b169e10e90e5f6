import { describe, expect, test } from 'vitest';
import { cardName, parseCard } from '../../src/rules/index.ts';
import { indicesIn } from '../../src/text/cards.ts';
import { rankKey, readKey } from '../../src/ui/board/typing.ts';

/** The Latin letter on the same key of a Russian keyboard. */
const PLACES = { В: 'D', Д: 'L', К: 'R', С: 'C', Р: 'H', Ы: 'S', О: 'J', Й: 'Q', Л: 'K', Ц: 'W' };

/** What some keys do, in words. `↵` is Enter. Of the 2s only that of hearts has a choice of gaps: rows 2 and 3. */
function typing(keys, choosing = undefined, language = 'en') {
  let typed = {};
  return Array.from(keys.toUpperCase()).flatMap((letter) => {
    const key = letter === '↵' ? 'Enter' : (PLACES[letter] ?? letter);
    const [meaning, next] = readKey(typed, key, rankKey(key, letter, indicesIn(language)), choosing);
    const { type, card, row } = meaning;
    typed = next;
    if (type === 'play') choosing = cardName(card) === '2H' ? card : undefined;
    if (type === 'cancel' || (type === 'row' && [1, 2].includes(row))) choosing = undefined;
    if (type === 'other') return letter;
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

describe('with the letters of another pack', () => {
  test.each(['de', 'fr', 'nl', 'ru'])(
    'every court card is typed as it is shown, and as a log has it: %s',
    (language) => {
      for (const [index, rank] of [...'JQK'].entries()) {
        for (const suit of 'CDHS') {
          const shown = indicesIn(language)[index] + suit;
          const done = typing(`${shown}${rank}${suit}${shown} f${shown}`, undefined, language);
          expect(done).toEqual([rank + suit, rank + suit, rank + suit, `find ${rank}${suit}`]);
        }
      }
    },
  );

  test.each([
    ['de', '8ddd10dds', ['8D', 'QD', '10D', 'QS']],
    ['de', '8dsh', ['8D', 'S', 'H']],
    ['fr', 'rs9xd', ['KS', '9D']],
    ['fr', 'w8w', ['W', 'W']],
    ['nl', '8hhh2h3h', ['8H', 'KH', '2H', '3H']],
    ['nl', 'h↵i', ['I']],
    ['en', 'bvdrh', ['B', 'V', 'D', 'R', 'H']],
    ['pl', 'wd', ['W', 'D']],
  ])('a suit comes before an index, and an index before a command: %s, %s', (language, keys, done) => {
    expect(typing(keys, undefined, language)).toEqual(done);
  });

  test.each([
    ['ru', 'вв др кы 8в', ['JD', 'QH', 'KS', '8D']],
    ['ru', 'ос йс лс ц', ['JC', 'QC', 'KC', 'Ц']],
    ['ru', 'bs ks r', ['JS', 'KS', 'R']],
    ['ru', 'ds dh dd 8d', ['8D']],
    ['de', 'вы вв 8в', ['8D']],
  ])('the key with both D and В never names the wrong card: %s, %s', (language, keys, done) => {
    expect(typing(keys, undefined, language)).toEqual(done);
  });
});
