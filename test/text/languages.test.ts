import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, traverse } from '@babel/core';
import { afterAll, describe, expect, test } from 'vitest';
import { resultMessage } from '../../src/features/challenges/model/resultMessage.ts';
import { bestLanguage, bestResult, LANGUAGES } from '../../src/game/index.ts';
import { parseCard } from '../../src/rules/index.ts';
import { findPage, makeSetupCode, readImport, readSetupCode } from '../../src/share/index.ts';
import { cardInSigns, spoken } from '../../src/text/cards.ts';
import { loadFeatureWords, switchLanguage } from '../../src/text/catalogue.ts';
import { shortDate } from '../../src/text/dates.ts';
import { speakEnglish } from '../../src/text/english.ts';
import { listed, number } from '../../src/text/format.ts';
import { wonText } from '../../src/text/results.ts';
import { challengeOf, fixture, timedGame } from '../support/games.ts';

async function speak(language, preferred = []) {
  await loadFeatureWords();
  await switchLanguage(language, preferred);
}
afterAll(speakEnglish);

test.each([
  [['de-AT', 'en'], 'de'],
  [['sv', 'FR-ca', 'en'], 'fr'],
  [['fil', 'ara'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (preferred, language) => {
  expect(bestLanguage(preferred)).toBe(language);
});

test('numbers and dates follow the language and the region, in the digits of the cards', async () => {
  const day = new Date(2026, 11, 25);
  await speak('de', ['en-US']);
  expect([number(12345), shortDate(day)]).toEqual(['12.345', '25.12.2026']);
  await speak('ar', ['ar-EG']);
  expect(number(48) + shortDate(day)).toMatch(/^48\D*25\D+12\D+2026\D*$/);
});

test('Russian counts in its three forms, and names a card in its own words', async () => {
  await speak('ru');
  expect([21, 22, 25].map((moves) => wonText({ moves, shuffles: 0 }).match(/\d+ \p{L}+/u)[0])).toEqual([
    '21 ход',
    '22 хода',
    '25 ходов',
  ]);
  expect(spoken(cardInSigns(parseCard('QS')))).toBe('дама пик');
});

test.each(LANGUAGES)('a challenge is found within its message in %s', async (language) => {
  await speak(language);
  const game = timedGame('mine', 'mini: a win', 1);
  const message = resultMessage(game, bestResult(game));
  const read = await readImport(`${message}\nhttps://example.org/#${challengeOf(game, 'مريم')}`);
  expect(read.value).toMatchObject({ kind: 'invitation', fragment: challengeOf(game, 'مريم') });
});

describe('a link with settings', () => {
  test('reads as it was released', () => {
    const links = fixture('frozen/setup-links-v1.txt').toString().trim().split('\n');
    expect(links.map((link) => readSetupCode(findPage(`Try this: ${link}.`).replace('#/setup/', '')))).toEqual([
      { language: 'de', isLarge: false },
      { language: 'ar', isLarge: true },
    ]);
  });

  test.each(LANGUAGES)('for %s is refused wherever it is cut', (language) => {
    const code = makeSetupCode({ language, isLarge: true });
    expect(readSetupCode(code)).toEqual({ language, isLarge: true });
    for (let length = 0; length < code.length; length++) expect(readSetupCode(code.slice(0, length))).toBeUndefined();
  });
});

describe('text outside the catalogue', () => {
  const MACROS = ['t', 'plural', 'select', 'Error'];
  const SHOWN = ['alt', 'aria-label', 'aria-valuetext', 'label', 'legend', 'note', 'placeholder', 'text', 'title'];
  const PROSE = /\b[A-Z][a-z]+ [a-z]+|^[A-Z][a-z]+[.!?…]$/;

  /** Words in a source file that no macro holds: in markup, under a name that is shown, or in the shape of a sentence. */
  function strayText(code, filename) {
    const found = [];
    const isExempt = ({ node }) =>
      MACROS.includes((node.tag ?? node.callee)?.name) || /^(Import|TS.*Type$)/.test(node.type);
    function look(path, text) {
      const holder = path.findParent(
        (parent) => !/^(TemplateLiteral|JSXExpressionContainer|ConditionalExpression)$/.test(parent.type),
      );
      const isShown = holder.isJSXElement() || SHOWN.includes((holder.node.name ?? holder.node.key)?.name);
      if ((isShown ? /\p{L}{2}/u : PROSE).test(text) && !path.findParent(isExempt)) found.push(text.trim());
    }
    const plugins = filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'];
    traverse(parseSync(code, { filename, configFile: false, parserOpts: { plugins } }), {
      'JSXText|StringLiteral': (path) => look(path, path.node.value),
      TemplateElement: (path) => look(path, path.node.value.cooked),
    });
    return found;
  }

  test('is found', () => {
    const code = "<p title='Close'>Hello {t`Fine words`}{done ? 'yes' : say('Try again')}</p>";
    expect(strayText(code, 'sample.tsx')).toEqual(['Close', 'Hello', 'yes', 'Try again']);
  });

  test('is nowhere in the screens', () => {
    const files = ['src/ui', 'src/features', 'src/text', 'src/app'].flatMap((folder) =>
      readdirSync(folder, { recursive: true }).flatMap((name) =>
        /(?<!\.d)\.tsx?$/.test(name) ? `${folder}/${name}` : [],
      ),
    );
    expect(
      files.flatMap((file) => strayText(readFileSync(file, 'utf8'), file).map((text) => `${file}: ${text}`)),
    ).toEqual([]);
  });
});

test.each([
  ['en', '2♠, 3♠, 4♠'],
  ['ru', '2♠, 3♠, 4♠'],
  ['ja', '2♠、3♠、4♠'],
  ['ar', '2♠، 3♠، 4♠'],
])('a list in %s has that language’s commas', async (language, list) => {
  await speak(language);
  expect(listed(['2♠', '3♠', '4♠'])).toBe(list);
});
