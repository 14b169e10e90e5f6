import { expect, test } from 'vitest';
import { draftOf, positionFrom, underRules, withPlace } from '../../../src/features/analysis/model/draft.ts';
import { openingPosition, PRESETS, parseCard } from '../../../src/rules/index.ts';

const { gaps, mini } = PRESETS;
const full = draftOf(openingPosition(25, gaps));

test('cards that smaller rules have no room for come back with the larger ones', () => {
  const small = underRules(full, mini);
  expect(small.places).not.toContain(parseCard('KS'));
  expect(underRules(underRules(small, { ...gaps, top: '10' }), gaps)).toEqual(full);
});

test('a card that was entered in between keeps its place', () => {
  const small = underRules(full, mini);
  const [cell, card] = [small.places.indexOf(null), parseCard('3C')];
  expect(underRules(withPlace(small, cell, card), gaps)).toEqual(withPlace(full, cell, card));
});

test('a small board goes through the larger rules whole', () => {
  const position = openingPosition(6, mini);
  expect(positionFrom(underRules(underRules(draftOf(position), gaps), mini))).toEqual(position);
});
