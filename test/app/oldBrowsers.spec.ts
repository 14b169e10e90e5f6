import { lacking, mdn, partsOf } from '../../scripts/compat/support.ts';
import {
  AIM,
  agreeToHelp,
  button,
  expect,
  goTo,
  openDeal,
  status,
  test,
  WITH_MOTION,
  withSettings,
} from '../support/browser/app.ts';
import { card, centreOf } from '../support/browser/board.ts';
import { restore } from '../support/browser/storage.ts';
import { timedGame } from '../support/games.ts';

const OWNERS = 'Array Object Map Set Promise String RegExp Math JSON Iterator TypedArray Intl AbortSignal URL';
const NEWER = OWNERS.split(' ').flatMap((owner) =>
  partsOf(mdn.javascript.builtins[owner] ?? mdn.api[owner])
    .filter(([, member]) => lacking(member).length > 0)
    .map(([name]) => [owner, name.replace(/_static$/, '')]),
);

function remove(members) {
  for (const [owner, name] of members) {
    const type = owner === 'TypedArray' ? Object.getPrototypeOf(Int8Array) : globalThis[owner];
    for (const holder of [type, type.prototype ?? {}]) Reflect.deleteProperty(holder, name);
  }
}
const REMOVE_NEWER = `(${remove})(${JSON.stringify(NEWER)});`;

test('without the newer built-ins, in page and worker, there is still a hint and a review', async ({
  page,
  context,
}) => {
  await context.addInitScript(REMOVE_NEWER);
  await context.route('**/solverWorker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: REMOVE_NEWER + (await response.text()) });
  });
  await restore(page, [timedGame('lost', 'blue-moon: a loss', 1)]);
  await openDeal(page, 2);
  await agreeToHelp(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(AIM);
  for (const scope of [page, page.workers().at(-1)])
    expect(await scope.evaluate(() => 'toReversed' in [] || 'with' in [])).toBe(false);
  await goTo(page, '#/review/lost');
  await expect(page.locator('.key-moment')).toBeVisible({ timeout: 120_000 });
});

const BUNDLE = '**/assets/index-*.js';
const splash = (page) => page.locator('.splash');

for (const [name, lack] of Object.entries({
  'Chrome 99': 'delete AbortSignal.prototype.throwIfAborted',
  'Firefox 103': 'delete Array.prototype.findLast',
  'a browser without AbortSignal': 'delete window.AbortSignal',
})) {
  test(`${name} is told which versions are needed, though the bundle never runs`, async ({ page }) => {
    await page.addInitScript(lack);
    await page.route(BUNDLE, (route) => route.abort());
    expect(await (await page.goto('./')).text()).toMatch(/class="[^"]*splash/);
    await expect(page.getByRole('alert')).toContainText(/too old.*Chrome 100, Firefox 115, iOS 15\.5.*Internet 19/);
    await expect(splash(page)).toHaveCount(0);
  });
}

test.describe('in German', () => {
  test.use({ locale: 'de-AT' });

  test('a browser that is too old is told so in its language', async ({ page }) => {
    await page.addInitScript('delete window.AbortSignal');
    await page.route(BUNDLE, (route) => route.abort());
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText(/zu alt.*Chrome 100.* oder Samsung/);
  });
});

const cutOff = (route) => route.abort();
// Some hosts answer for a missing file with a page.
const answeredByPage = (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' });

for (const [file, fail] of [BUNDLE, '**/assets/table-*.js'].flatMap((file) => [
  [file, cutOff],
  [file, answeredByPage],
])) {
  test(`when ${file} is ${fail.name}, the browser is not blamed`, async ({ browser, server }) => {
    // The failure is an uncaught error, which the usual page does not allow.
    const page = await browser.newPage();
    await page.route(file, fail);
    await page.goto(`${server.url}#deal=2`);
    await expect(page.getByRole('alert')).toContainText('Gaps did not load');
    await expect(splash(page)).toHaveCount(0);
    await page.unroute(file);
    await button(page, 'Try again').click();
    await expect(card(page, '9C')).toBeVisible();
    await page.close();
  });
}

const [LIGHT, DARK] = ['rgb(246, 243, 234)', 'rgb(16, 22, 20)'];
for (const [theme, colours] of Object.entries({ system: [LIGHT, DARK], light: [LIGHT, LIGHT], dark: [DARK, DARK] })) {
  test(`the ${theme} theme works as the build has rewritten it`, async ({ page, context }) => {
    await withSettings(context, { theme, changedAt: 1 });
    await openDeal(page, 2);
    for (const [index, colorScheme] of ['light', 'dark'].entries()) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('body')).toHaveCSS('background-color', colours[index]);
    }
  });
}

test.describe('with motion', () => {
  test.use(WITH_MOTION);

  test('a dragged card follows the pointer by its transform, and goes back to its cell', async ({ page }) => {
    await openDeal(page, 2);
    await expect(page.locator('[data-scene]')).toHaveCount(0);
    const places = () => page.locator('.card').evaluateAll((cards) => cards.map(({ style }) => style.transform));
    const before = await places();
    const [x, y] = await centreOf(card(page, '9C'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(200, 5, { steps: 4 });
    await expect.poll(async () => (await centreOf(page.locator('[data-dragged]'))).map(Math.round)).toEqual([200, 5]);
    await page.mouse.up();
    await expect.poll(places).toEqual(before);
  });
});
