import { describe, expect, test } from 'vitest';
import { cleanAddress } from '../../src/share/cleanAddress.ts';
import { ESCAPED_HASH } from '../../src/share/escapedHash.ts';
import { findPage, makeContinueFragment, makeGameFragment, readImport } from '../../src/share/index.ts';
import { seal } from '../../src/share/linkCode.ts';
import { cleanLinks } from '../../src/share/pastedLinks.ts';
import { challengeOf, timedGame, unwrap } from '../support/games.ts';
import { refusalOf } from '../support/imports.ts';

const APP = 'https://example.org/gaps/';
const won = timedGame('won', 'gaps: a win', 1);

/** With the deal and the 3 of diamonds, it looks like quoted-printable. */
const BOARD = '3D.2D.4D.5D.6D.7D.0/2C.3C.4C.5C.6C.7C.0/2H.3H.4H.5H.6H.7H.0/2S.3S.4S.5S.6S.7S.0';

const WITH_GAMES = {
  deal: 'deal=20261230',
  'deal with rules': 'deal=7&shuffles=20&twos=free',
  'deal with a board': `deal=20&top=7&board=${BOARD}`,
  game: makeGameFragment(won),
  challenge: challengeOf(won, 'Zoë'),
  'continue with a challenge': `${makeContinueFragment(won, 1e6)}&${challengeOf(won, 'Zoë')}`,
  puzzle: '/puzzles/20000008001ipcmb5ipcmb5hg01ipcmb5jjjji0ok222222222tvmi48h4iajd2jpu9z',
};
const PAGES = { setup: '/setup/large-de', page: '/daily', 'page with filters': '/progress?rules=mini&result=won' };
const KINDS = { ...WITH_GAMES, ...PAGES, transfer: `transfer=${seal(1, '10'.repeat(400))}` };

const added = (end) => (link) => link + end;
const inPlaceOfHash = (sign) => (link) => link.replace('#', sign);
const ENDS = [...'.,;:!?)]}>"\'*…。”»', ').', '...', '%29', '%E2%80%9D'];
const TRACKING = [
  '&utm_source=x&utm_medium=a%26twos%3Dlocked',
  '?fbclid=IwAR-3D_x',
  '&amp;gclid=1&amp;mc_eid=2',
  '?igsh=MWx==',
  '&__cft__[0]=AZ&__tn__=R',
  '.&si=3Dx',
  '&utm_content=%23gaps.',
  ':~:text=a,b&text=c',
  '#:~:text=Gaps%20Solitaire',
  '%3A~%3Atext=a',
  '#_=_',
];

const CLICKED = {
  nothing: added(''),
  ...Object.fromEntries([...ENDS, ...TRACKING].map((end) => [`${end} after it`, added(end)])),
  ...Object.fromEntries(
    [
      '%23',
      '%2523',
      'index.html%23',
      '?',
      '?fbclid=a#',
      '?anything=1&utm_term=a%23b#',
      '?utm_source=x%23',
      '?utm_source=(direct)&',
      '#utm_source=x&',
    ].map((sign) => [`${sign} for #`, inPlaceOfHash(sign)]),
  ),
  'all after the folder escaped': (link) => APP + encodeURIComponent(link.slice(APP.length)),
  '%23, tracking and a full stop': (link) => `${link.replace('#', '%23')}?fbclid=a.`,
  '? and a text fragment': (link) => `${link.replace('#', '?')}&utm_source=x#:~:text=a`,
  '&amp; for &': (link) => link.replaceAll('&', '&amp;'),
};

const escaped = encodeURIComponent;
const redirect = (link) => `https://scanner.example/?id=3&url=${escaped(link)}&data=05%7C02&reserved=0`;
const quotedPrintable = (text, width = 75) =>
  text
    .replaceAll('=', '=3D')
    .match(new RegExp(`(?:=3D|.){1,${width}}`, 'g'))
    .join('=\r\n');

const PASTED = {
  ...CLICKED,
  prose: (link) => `Is 100% = all? Try (${link}), or ask #gaps.`,
  Markdown: (link) => `**[${link}](${link})**`,
  HTML: (link) => `<a href="${redirect(link).replaceAll('&', '&amp;')}">Gaps</a>`,
  'a redirect': redirect,
  'a redirect, encoded twice': (link) => redirect(escaped(link)),
  'a redirect in a redirect': (link) => redirect(`https://social.example/l.php?u=${escaped(link)}&h=AT0`),
  'a redirect that escapes little': (link) =>
    `https://search.example/url?q=${link.replace(/[#=&]/g, escaped)}&sa=D&usg=AOv`,
  'a redirect around ? and tracking': (link) => `<${redirect(`${link.replace('#', '?')}&utm_source=x`)}>.`,
  'a redirect that escapes nothing': (link) => `https://hide.example/?${link}`,
  'quoted-printable': (link) => quotedPrintable(`Have a look at this, it is a good one: ${link}`),
  'quoted-printable with escaped ends': (link) => `=E2=80=9C${quotedPrintable(link)}=E2=80=9D=2E=20\r\nAnn`,
  'quoted-printable with padded lines': (link) => quotedPrintable(link, 30).replaceAll('\r\n', ' \r'),
  'a quoted-printable redirect': (link) => quotedPrintable(redirect(link)),
  'a line broken before &': (link) => link.replace('&', '\n&'),
};

/** What the page finds in its address, once a host or the service worker has led to it. */
function click(link) {
  const sent = new URL(link);
  const { search, hash } = new URL((sent.pathname + sent.search + sent.hash).replace(ESCAPED_HASH, '$1#'), APP);
  return cleanAddress(search + hash);
}

describe.each(Object.entries(KINDS))('a link of the kind “%s”', (kind, fragment) => {
  const link = `${APP}#${fragment}`;

  async function expectPasted(text) {
    if (kind in WITH_GAMES)
      expect(await readImport(text), text).toEqual({ ok: true, value: unwrap(await readImport(link)) });
    else if (kind in PAGES)
      expect([(await readImport(text)).error.code, findPage(text)], text).toEqual(['unrecognised', `#${fragment}`]);
    else expect(cleanLinks(text).split(/[\s<>"]/), text).toContain(`#${fragment}`);
  }

  test.each(Object.entries(CLICKED))('is clicked with %s', (_, change) =>
    expect(click(change(link))).toBe(`#${fragment}`),
  );

  test.each(Object.entries(PASTED))('is pasted with %s', (_, change) => expectPasted(change(link)));

  test('is pasted with a soft line break at any place', async () => {
    for (let width = 1; width < 76; width++) await expectPasted(quotedPrintable(link, width));
  });
});

describe.each([
  ['deal=7&twoz=free', /Unknown rule word “twoz”/],
  ['deal=7&shuffles_left=2', /Unknown rule word “shuffles_left”/],
  ['deal=7&_gaps=random', /Unknown rule word “_gaps”/],
  ['deal=7&twos=fre', /Unknown value “fre”/],
  ['deal=7.5', /“7.5” is not a deal number/],
  ['deal=7&deal=8', /given twice/],
])('%s', (fragment, cause) => {
  test('is refused with its cause, however it arrives', async () => {
    for (const change of Object.values(PASTED)) expect(await refusalOf(change(`${APP}#${fragment}`))).toMatch(cause);
    for (const change of Object.values(CLICKED)) expect(click(change(`${APP}#${fragment}`))).toBe(`#${fragment}`);
  });
});

test.each([
  [`${APP}?deal=7#deal=8`, /given twice/],
  [`${APP}?twoz=free&deal=7`, /Unknown rule word “twoz”/],
  [`${APP}#deal=3D12=`, /not a deal number/],
  [`${APP}#deal=7%20twos=free`, /not a deal number/],
  [`https://scanner.example/?url=${APP}%23deal=7&twoz=free`, /Unknown rule word “twoz”/],
  [`${redirect(`${APP}#deal=7`)}&twos=free`, /Unknown rule word “data”/],
  [`${redirect(`${APP}#deal=7`)}&other=${escaped(`${APP}#deal=8`)}`, /several deals/],
])('%s is not certain, and is refused', async (text, cause) => expect(await refusalOf(text)).toMatch(cause));

test.each(['', '#/', '#/import?shared', '#/replay/a-b_~', '#/review/a-', '#/analysis/game=1abcz'])(
  'the app’s own address “%s” stays as it is',
  (address) => expect(cleanAddress(address)).toBe(address),
);

test.each([
  ['?from=chat', ''],
  ['?deal=7#twos=free', '#deal=7&twos=free'],
  ['?%2Fdaily=&fbclid=a', '#/daily'],
  ['?from=chat&game=1abcz', '#game=1abcz&from=chat'],
  ['#/daily%', '#/daily'],
])('%s stands for “%s”', (address, fragment) => expect(cleanAddress(address)).toBe(fragment));

test('megabytes of a link, or of signs, are cleaned quickly', () => {
  const code = `#transfer=${'1a'.repeat(2_000_000)}z`;
  const start = performance.now();
  expect(cleanLinks(quotedPrintable(redirect(`${APP}${code}.`))) === code).toBe(true);
  for (const signs of ['%25', '?a=', '(', '=\n', '&a', '/', '?a=%23deal%3D', 'a= '])
    cleanLinks(`?${signs.repeat(100_000)}`);
  expect(performance.now() - start).toBeLessThan(15_000);
});
