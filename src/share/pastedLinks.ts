import { RULE_WORDS } from '../rules/index.ts';
import { cleanAddress, OPENING, unescapeWord } from './cleanAddress.ts';
import { ESCAPED_HASH } from './escapedHash.ts';
import { tidy } from './plainText.ts';

// Finds the addresses in a text, and takes them out of quoted-printable and of redirects, which are never fetched.

/** A scanner's redirect around a social site's, each encoded twice. */
const MAX_LAYERS = 4;
/** No address has this many words, and each would take time. */
const MAX_WORDS = 1000;

/** A bracket or quote mark ends an address, unless more of its words follow. */
const BREAK = /[()[\]{}'`*|](?![^&#/]{0,100}&)/;
const ADDRESS_START = /^(?:https?|[%/]|[\w-]+\.)/i;
const RULE_WORD = new RegExp(`[?&](?:amp;)?(?:${RULE_WORDS.join('|')}|board)=`, 'i');

const unescapeAll = (text: string) => text.split('&').map(unescapeWord).join('&');
const opensLink = (word: string) => OPENING.test(word);
const wordsAfterPath = (address: string) => address.split(/&amp;|[?&#]/i).slice(1);

/** Quoted-printable ends a broken line with `=`. Plain mail may break a link at that sign too, or at an `&`. */
const joinLines = (text: string) =>
  text
    .replace(/(\b[a-z]{1,9})?=[ \t]*(?:\r\n?|\n)(?=(\d?))/gi, (_, word = '', digit) =>
      digit && opensLink(`${word}=`) ? `${word}=` : word,
    )
    .replace(/\r?\n(&\w+=)|(&)\r?\n(?=\w+=)/gi, '$1$2');

/** A plain link can look quoted: `deal=20&board=3D.…` starts with the 3 of diamonds. */
function unquote(word: string): string {
  const isPlain = word.match(/[a-zA-Z]{1,9}=(?!3D)/g)?.some(opensLink);
  if (isPlain || !/=3D|#\//.test(word)) return word;
  return word.replace(/=([\dA-F]{2})/gi, (_, hex) =>
    Number.parseInt(hex, 16) < 128 ? unescapeWord(`%${hex}`) : `%${hex}`,
  );
}

/** The addresses that a redirect carries as query values, if it is certain where they end. */
function carriedBy(address: string): string[] {
  if (/^\W*https?%/i.test(address)) return [address];
  if (wordsAfterPath(address).some(opensLink) || RULE_WORD.test(address)) return [];
  const values = Array.from(address.matchAll(/[?&][^=?&#]*=([^&#]*)/g), ([, value]) => value);
  // Where a redirect leaves `=` as it is, it may have left the link's own `&` too.
  return values.filter(
    (value) =>
      ADDRESS_START.test(value) &&
      (!value.includes('=') || /%(?:25)*26/.test(value)) &&
      wordsAfterPath(value.replace(/%(?:25)*([23][\dA-F])/gi, (_, hex) => unescapeWord(`%${hex}`))).some(opensLink),
  );
}

function cleanWord(word: string, layers: number): string {
  // Most words have nothing to undo, and a text may hold a million.
  if (/^#?[a-z\d=]*$/i.test(word) || word.split(/[?&#]/, MAX_WORDS).length === MAX_WORDS) return word;
  const carried = layers < MAX_LAYERS ? carriedBy(word) : [];
  if (carried.length > 0) return cleanText(unescapeAll(carried.join(' ')), layers + 1);
  const address = word.replace(ESCAPED_HASH, '$1#');
  const start = address.search(/[?#]/);
  const fragment = start < 0 ? '' : cleanAddress(address.slice(start));
  if (opensLink(fragment.slice(1))) return fragment.replace(/\s/g, '+');
  // What is left is a link without its address, the rest of one that mail broke across lines, or prose.
  const bare = word.replace(/^[^a-z\d]+/i, '');
  const isLink = unescapeAll(bare).split('&').some(opensLink) && /^[a-z]+(?:=|%3D)/i.test(bare);
  return isLink ? cleanAddress(`#${bare}`).slice(1).replace(/\s/g, '+') : unescapeAll(word);
}

function cleanText(text: string, layers: number): string {
  return text.replace(/[^\s<>"]+/g, (run) => {
    if (!/[#?%=]/.test(run)) return run;
    const words = (layers === 0 ? unquote(run) : run).split(/\s/).flatMap((part) => part.split(BREAK));
    return words.map((word) => cleanWord(word, layers)).join(' ');
  });
}

/** A tidied text with each address as its clean fragment. Only links are to be looked for in it. */
export const cleanLinks = (text: string): string => cleanText(joinLines(text), 0);

/** The first address of a page in a text, such as `#/setup/de`. */
export const findPage = (text: string): string | undefined => /#\/[^\s<>"]*/.exec(cleanLinks(tidy(text)))?.[0];
