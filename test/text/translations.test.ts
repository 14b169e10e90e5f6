import { describe, expect, test } from 'vitest';
import { PARTS, readCatalogue } from '../../scripts/catalogues.ts';
import { LANGUAGES } from '../../src/game/index.ts';
import { faultsOf } from '../support/translations.ts';

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  test.each(PARTS)('%s has a sound translation of every message, and no other', async (part) => {
    const [sources, catalogue] = await Promise.all([readCatalogue('en', part), readCatalogue(language, part)]);
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(sources).sort());
    const faults = Object.entries(sources).flatMap(([id, { translation: source }]) => {
      const { translation, obsolete, extra } = catalogue[id];
      const isStale = obsolete || extra.flags.includes('fuzzy');
      return (isStale ? ['is stale'] : faultsOf(source, translation, language)).map((fault) => `${source}: ${fault}`);
    });
    expect(faults).toEqual([]);
  });
});

const MOVES = '{moves, plural, one {# move} other {# moves}}';

test.each([
  ['Undo', '', 'de', 'is missing'],
  ['{card} is next.', '{karte} folgt.', 'de', 'drops {card}'],
  ['The gap after 7♠', 'Die Lücke nach Pik 7', 'de', 'changes “7♠”'],
  ['There is nothing to undo.', 'There is nothing to undo.', 'nl', 'is still in English'],
  [MOVES, '{moves, plural, one {# ruch} other {# ruchów}}', 'pl', '{moves} lacks the form “few”'],
  [
    MOVES,
    '{moves, plural, one {ход} few {# хода} many {# ходов} other {# хода}}',
    'ru',
    '{moves} needs # in its form “one”',
  ],
  ['{count} home', '{count, plural, other {# am Ziel}}', 'de', '{count} is no plural in the source'],
  ['{top, select, K {a King} other {a {top}}}', 'eine {top}', 'de', '{top} lacks “K”'],
])('the check finds the fault in %s as %s', (source, translation, language, fault) => {
  expect(faultsOf(source, translation, language)).toContain(fault);
});
