// Undoes what mail and chat apps do to an address, whether it is clicked or pasted. Part of the app's start-up bundle.

/** How a page's address or a link starts. A new kind of link adds its word here. */
export const OPENING = /^(\/|(deal|game|challenge|continue|transfer)=)/i;

/** Only words that look like tracking, such as `fbclid`, are dropped. Any other may be a mistyped rule word. */
const TRACKING = /^(utm_|mc_|mkt_|__|_hs|igsh|ref|(\w*id|si|_|_g.)=)/i;

/** All but the punctuation at the end. Only the id in a page's address may end in a sign. */
const UNPUNCTUATED = /^(\/(\w+\/.*[\w~-]|.*[a-z\d])?|.*[a-z\d=])?/i;

/** Decodes a word without `&`. Unlike `decodeURIComponent`, it takes a stray `%`. */
export const unescapeWord = (word: string) => new URLSearchParams(`=${word}`).get('') as string;

const split = (text: string) =>
  text
    .split(':~:')[0]
    .split(/&amp;|[?&#]/i)
    .filter((word) => word && !TRACKING.test(word));

/** Tracking goes before each decoding, so that an escaped `&` in its value starts no word. */
const wordsOf = (text: string) =>
  split(text)
    .map(unescapeWord)
    .flatMap(split)
    .map(unescapeWord)
    .flatMap(split)
    .sort((one, other) => +OPENING.test(other) - +OPENING.test(one));

/** The fragment, with its `#`, that an address from its `?` or `#` on stands for. It is empty if there is none. */
export function cleanAddress(address: string): string {
  // A `%23` that no link follows is a hashtag in a tracking value.
  const parts = address.split(/#|%23(?=\w*(?:[/=]|%2F|%3D))/i).map(wordsOf);
  // The query counts only if it is a link. With one after the `#` too, its reader finds out whether they agree.
  const words = parts.slice(OPENING.test(parts[0][0]) ? 0 : 1).flat();
  const [fragment] = UNPUNCTUATED.exec(words.join('&').replace(/^(\/.*?)=?&/, '$1?')) as string[];
  return fragment && `#${fragment}`;
}
