import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

// What a machine can check of a translation: that it fills the same blanks as its source, in forms that its language has.

/** Each blank of a message, at any depth, as `{ name, type, cases }`. */
const blanksOf = (tokens) =>
  [tokens].flat().flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, { offset: _, ...cases } = {}] = token;
    return [{ name, type, cases }, ...Object.values(cases).flatMap(blanksOf)];
  });

/** The plural forms that whole numbers take, each with the numbers that take it. */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  const forms = {};
  for (let count = 0; count <= 120; count++)
    forms[rules.select(count)] = [...(forms[rules.select(count)] ?? []), count];
  return forms;
}

function pluralFaults({ name, cases }, forms) {
  const named = Object.keys(cases).filter((form) => Number.isNaN(Number(form)) && form !== 'other');
  // With no named form, the wording is one that suits every number.
  if (named.length === 0) return [];
  const isCovered = (form) => form in cases || forms[form].every((count) => count in cases);
  const lacking = Object.keys(forms).filter((form) => !isCovered(form));
  // In Russian, 21 takes the form of 1.
  const hidesNumber = forms.one?.includes(21) && cases.other.includes('#') && cases.one && !cases.one.includes('#');
  return [
    ...lacking.map((form) => `{${name}} lacks the form “${form}”`),
    ...(hidesNumber ? [`{${name}} needs # in its form “one”`] : []),
  ];
}

const NOTATION = /(?:10|[2-9JQK])[♣♦♥♠]|Gaps log v1|deal=1|suits=aces|2H\/3|qs 10d - 4h/g;

export function faultsOf(source, translation, language) {
  if (!translation) return ['is missing'];
  let blanks = [];
  try {
    blanks = blanksOf(compileMessageOrThrow(translation));
  } catch (error) {
    return [error.message];
  }
  const given = blanksOf(compileMessageOrThrow(source));
  const has = (list, name, type) => list.some((blank) => blank.name === name && (!type || blank.type === type));
  const faults = given.filter(({ name }) => !has(blanks, name)).map(({ name }) => `drops {${name}}`);
  for (const blank of blanks) {
    const { name, type, cases } = blank;
    if (!has(given, name)) faults.push(`has an unknown {${name}}`);
    // Other numbers arrive as finished text, such as “1,000”.
    else if (type && !has(given, name, type)) faults.push(`{${name}} is no ${type} in the source`);
    else if (type === 'plural') faults.push(...pluralFaults(blank, pluralForms(language)));
    if (type && !('other' in cases)) faults.push(`{${name}} lacks “other”`);
  }
  for (const { name, cases } of given.filter(({ type }) => type === 'select')) {
    const offered = blanks.filter((blank) => blank.name === name).flatMap((blank) => Object.keys(blank.cases));
    faults.push(...Object.keys(cases).flatMap((key) => (offered.includes(key) ? [] : `{${name}} lacks “${key}”`)));
  }
  for (const word of source.match(NOTATION) ?? []) if (!translation.includes(word)) faults.push(`changes “${word}”`);
  if (translation === source && /[a-z]{2} [a-z]+ [a-z]{2}/.test(source)) faults.push('is still in English');
  return [...new Set(faults)];
}
