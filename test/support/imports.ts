import fc from 'fast-check';
import { expect } from 'vitest';
import { currentNode, foldEvents, movesTo } from '../../src/game/index.ts';
import { formatBoard, phaseOf } from '../../src/rules/index.ts';
import { readImport } from '../../src/share/index.ts';
import { readErrorText } from '../../src/text/readErrors.ts';
import { unwrap } from './games.ts';

/** What an input that must be readable holds, with its games taken from their file. */
export async function contentsOf(input) {
  const imported = unwrap(await readImport(input));
  if (!imported.games) return imported;
  const games = [];
  for await (const game of imported.games) games.push(game);
  return { ...imported, games };
}

/** The games in such an input, folded again to show that they are legal. */
export const gamesRead = async (input) =>
  (await contentsOf(input)).games.map(({ id, events }) => {
    const { game, fault } = foldEvents(id, events);
    expect(fault).toBeNull();
    return game;
  });

/** The message for an input that must be refused. */
export async function refusalOf(input) {
  const read = await readImport(input);
  expect(read.ok).toBe(false);
  return readErrorText(read.error);
}

/** The fields that vectors.json gives for a game. */
export function outcomeOf(game) {
  const node = currentNode(game);
  const { position } = node;
  const { shufflesUsed } = position;
  return { phase: phaseOf(position), moves: movesTo(node), shufflesUsed, board: formatBoard(position) };
}

const utf16 = (text) => Buffer.from(text, 'utf16le');

/** What editors, mail and chat do to any text. */
export const savedAs = {
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': utf16,
  'UTF-16LE with a mark': (text) => utf16(`\uFEFF${text}`),
  'UTF-16BE': (text) => utf16(text).swap16(),
  'UTF-16BE with a mark': (text) => utf16(`\uFEFF${text}`).swap16(),
  'Windows lines': (text) => text.replaceAll('\n', '\r\n'),
  'a code block': (text) => `Here:\n\`\`\`text\n${text}\n\`\`\`\nYour turn!`,
  'a mail quoted twice': (text) => `Ann wrote:\n${text.replace(/^/gm, '> > ')}\n\nWell played.`,
  'text with zero-width spaces': (text) => text.replace(/.{7}/g, '$&\u200B'),
  'typeset text': (text) =>
    text
      .replace(/"(.*?)"/g, '“$1”')
      .replaceAll('-', '\u2011')
      .replaceAll(' ', '\u00A0'),
};

/** The text with a few characters somewhere replaced, dropped or added. */
export const anyMutation = (text) =>
  fc
    .tuple(
      fc.nat(text.length - 1),
      fc.nat(3),
      fc.oneof(fc.string({ maxLength: 2 }), fc.string({ unit: 'binary', maxLength: 2 })),
    )
    .map(([at, dropped, added]) => text.slice(0, at) + added + text.slice(at + dropped));
