import {
  ACE,
  type Card,
  COLUMN_COUNT,
  cardName,
  fail,
  GAP,
  ok,
  type Position,
  parseCard,
  parseRules,
  type Result,
  ROWS,
  type Rules,
  rankOf,
  suitOf,
} from '../rules/index.ts';
import { quoted } from '../text/format.ts';
import { setupErrorText } from '../text/refusals.ts';

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

function parseRuleWords(text: string): Result<Rules, string> {
  const pairs = wordsOf(text).map((pair): [string, string] => {
    const [word, ...value] = pair.split('=');
    return [word, value.join('=')];
  });
  const rules = parseRules(pairs);
  return rules.ok ? rules : fail(setupErrorText(rules.error));
}

function parseRow(text: string, row: number, ledByAce: boolean): Result<Card[], string> {
  const name = `Row ${row + 1}`;
  const cards: Card[] = [];
  for (const word of wordsOf(text)) {
    const card = word === '--' ? GAP : parseCard(word.toUpperCase().replace(/^T/, '10'));
    if (card === undefined) return fail(`${name} holds ${quoted(word)}, which is neither a card nor a gap (--).`);
    const isAce = card !== GAP && rankOf(card) === ACE;
    const needsAce = ledByAce && cards.length === 0;
    if (needsAce && !isAce) return fail(`${name} must start with its Ace under suits=aces.`);
    if (isAce && !needsAce) return fail(`${name} holds ${cardName(card)}. An Ace only starts a row, under suits=aces.`);
    cards.push(card);
  }
  const length = COLUMN_COUNT + Number(ledByAce);
  return cards.length === length ? ok(cards) : fail(`${name} needs ${length} places and has ${cards.length}.`);
}

/** Reads what `formatPosition` writes, in any letter case. A failure is its cause in words. */
export function parsePosition(text: string): Result<Position, string> {
  const [head, ...rowTexts] = text.split('|');
  if (rowTexts.length !== ROWS.length) {
    return fail(`A position is the rule words and 4 rows, with | before each row. This has ${rowTexts.length}.`);
  }
  const rules = parseRuleWords(head);
  if (!rules.ok) return rules;
  const ledByAce = rules.value.suits === 'aces';
  const rows: Card[][] = [];
  for (const row of ROWS) {
    const cards = parseRow(rowTexts[row], row, ledByAce);
    if (!cards.ok) return cards;
    rows.push(cards.value);
  }
  const cards = rows.flat().filter((card) => card !== GAP);
  const repeated = cards.find((card, index) => cards.indexOf(card) !== index);
  if (repeated !== undefined) return fail(`${cardName(repeated)} appears more than once.`);
  const cells = rows.flatMap((row) => row.slice(Number(ledByAce)));
  const gaps = cells.filter((card) => card === GAP).length;
  if (gaps !== ROWS.length) return fail(`A board needs 4 gaps and this has ${gaps}.`);
  const rowSuits = ledByAce ? rows.map(([ace]) => suitOf(ace)) : null;
  return ok({ cells, rowSuits, rules: rules.value, shufflesUsed: 0 });
}
