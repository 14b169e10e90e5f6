import { button, expect, fact, goTo, openDeal, test, withSettings } from '../support/browser/app.ts';
import { boardOf, card, centreOf, typeLine } from '../support/browser/board.ts';
import { vector } from '../support/games.ts';

const TABLET = { width: 1024, height: 768 };
const style = (locator, name) => locator.evaluate((element, property) => getComputedStyle(element)[property], name);
const face = (page, rank, suit) =>
  page.locator(`.cards .face[data-rank="${rank}"][data-suit="${'CDHS'.indexOf(suit)}"]`);

async function choose(page, label) {
  await goTo(page, '#/settings');
  await page.getByLabel(label, { exact: true }).click();
  await goTo(page, '#/');
  await expect(page.getByRole('grid')).toBeVisible();
}

test.describe('on a tablet', () => {
  test.use({ viewport: TABLET, hasTouch: true });

  test('the cards use its height, and each deck is its own', async ({ page }) => {
    await openDeal(page, 2);
    const [field, stage] = [await page.locator('.field').boundingBox(), await page.locator('.stage').boundingBox()];
    expect(field.height / stage.height).toBeGreaterThan(0.97);
    await expect(page.locator('.court')).toHaveCount(12);
    await expect(page.locator('.art').first()).toBeAttached();
    const pictures = await page.locator('.court').evaluateAll((all) =>
      Promise.all(
        all.map(async (court) => {
          const image = Object.assign(new Image(), { src: getComputedStyle(court).backgroundImage.slice(5, -2) });
          await image.decode();
          return image.src;
        }),
      ),
    );
    expect(new Set(pictures).size).toBe(12);
    const usual = Number.parseFloat(await style(face(page, 'K', 'S').locator('.index'), 'fontSize'));
    await choose(page, 'Simple');
    await expect(page.locator('.court-face').first()).toBeVisible();
    await choose(page, 'Large print');
    await expect(page.locator('.art')).toHaveCount(0);
    expect(Number.parseFloat(await style(face(page, 'K', 'S'), 'fontSize'))).toBeGreaterThan(usual * 1.9);
  });

  test('Large and simple sets all five, ignores a slow second tap, and can be switched off', async ({ page }) => {
    await page.clock.install();
    await openDeal(page, 2);
    await choose(page, 'Large and simple');
    await expect(page.locator('html')).toHaveCSS('font-size', '20px');
    await expect(face(page, '9', 'C')).toHaveCSS('background-color', 'rgb(255, 210, 63)');
    const [x, y] = await centreOf(card(page, '9C'));
    const touch = await page.context().newCDPSession(page);
    const press = (type, timestamp) =>
      touch.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints: type === 'touchEnd' ? [] : [{ x, y }] });
    await press('touchStart');
    await page.clock.runFor(1800);
    const now = Date.now() / 1000;
    await press('touchEnd', now);
    await expect(fact(page, 'Moves')).toHaveText('1');
    await press('touchStart', now + 0.7);
    await press('touchEnd', now + 0.8);
    await expect(page.locator('.status')).not.toHaveAttribute('data-tone', 'warning');
    await button(page, 'New game').click();
    await expect(page.locator('dialog form :is(input, button)')).toHaveText(['Show everything', 'Cancel', 'Deal']);
    await page.keyboard.press('Escape');
    await button(page, 'Menu').click();
    await expect(page.locator('.menu-group :is(a, button)')).toHaveCount(6);
    await expect(fact(page, 'Moves')).toHaveText('1');
    await button(page, 'Show everything').click();
    await expect(page.getByRole('link', { name: 'Statistics' })).toBeVisible();
    await choose(page, 'Large and simple');
    await expect(page.locator('html')).toHaveCSS('font-size', '16px');
    await expect(page.locator('.board')).toHaveAttribute('data-deck', 'classic');
  });
});

test('the dark theme has white cards or dark ones, on the felt that was chosen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openDeal(page, 2);
  await expect(face(page, 'K', 'H')).toHaveCSS('color', 'rgb(184, 29, 26)');
  await expect(face(page, 'K', 'H')).toHaveCSS('background-color', 'rgb(236, 233, 223)');
  await choose(page, 'Dark cards');
  await choose(page, 'Blue');
  await page.reload();
  await expect(face(page, 'K', 'H')).toHaveCSS('background-color', 'rgb(56, 67, 71)');
  await expect(page.locator('.felt')).toHaveCSS('background-image', /rgb\(21, 51, 79\)/);
});

test('the header and the buttons grow with a large screen', async ({ page }) => {
  await openDeal(page, 2);
  const heights = [];
  for (const [width, height] of [
    [1440, 900],
    [1920, 1080],
    [2560, 1440],
  ]) {
    await page.setViewportSize({ width, height });
    heights.push(
      await Promise.all(
        ['.bar', '.tool', '.tool .icon'].map(async (part) => (await page.locator(part).first().boundingBox()).height),
      ),
    );
  }
  for (const step of [1, 2]) {
    for (const part of [0, 1, 2]) expect(heights[step][part] / heights[step - 1][part]).toBeGreaterThan(1.25);
  }
});

test('neighbours in sequence are linked, but not in a run or across rows', async ({ page }) => {
  await openDeal(page, 2);
  await typeLine(page, vector('gaps: a win').words.slice(0, 30));
  await expect(fact(page, 'Moves')).toHaveText('30');
  const linked = async () => {
    const cells = await page
      .locator('.cell[data-linked]')
      .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.cell)));
    const cards = (await boardOf(page)).join(' ').split(' ');
    return cells
      .map((cell) => cards[cell])
      .sort()
      .join(' ');
  };
  expect(await linked()).toBe('10D 10S 3C 3H 4C 5D 6C 6D 6S 7D 7H 7S 8C 8S 9C 9D JH KC KH');
  await choose(page, 'Link cards that are in order');
  expect(await linked()).toBe('');
});

test('through a grey blur, a card that can move, one that opens a dead gap and a still one all differ', async ({
  page,
  context,
}) => {
  await withSettings(context, { deck: 'simple', changedAt: 1 });
  await openDeal(page, 2);
  const nine = face(page, '9', 'C');
  await page.locator('.felt').evaluate((felt) => felt.style.setProperty('filter', 'grayscale(1) blur(3px)'));
  async function lightness(state) {
    await nine.evaluate((element, shown) => {
      element.dataset.state = shown;
      element.toggleAttribute('data-moves', shown !== 'still');
    }, state);
    return page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        return [...pen.getImageData(0, 0, image.width, image.height).data.filter((_, index) => index % 4 === 0)];
      },
      (await nine.screenshot()).toString('base64'),
    );
  }
  const [still, movable, risky] = [await lightness('still'), await lightness('movable'), await lightness('risky')];
  const changed = (a, b) => a.filter((value, index) => Math.abs(value - b[index]) > 50).length / a.length;
  expect(Math.min(changed(still, movable), changed(still, risky))).toBeGreaterThan(0.2);
  expect(changed(movable, risky)).toBeGreaterThan(0.04);
});
