import { expect, fact, goTo, openDeal, test, withSettings } from '../support/browser/app.ts';
import { boardOf, card, centreOf, typeLine } from '../support/browser/board.ts';
import { openAllSettings } from '../support/browser/settings.ts';
import { expectStored } from '../support/browser/storage.ts';
import { vector } from '../support/games.ts';

const TABLET = { width: 1024, height: 768 };
const style = (locator, name) => locator.evaluate((element, property) => getComputedStyle(element)[property], name);
const face = (page, rank, suit) =>
  page.locator(`.cards .face[data-rank="${rank}"][data-suit="${'CDHS'.indexOf(suit)}"]`);

async function choose(page, label) {
  await openAllSettings(page);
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
    expect(Number.parseFloat(await style(face(page, 'K', 'S'), 'fontSize'))).toBeGreaterThan(usual * 1.75);
  });

  test('Large and simple sets all four, ignores a slow second tap, and can be switched off', async ({ page }) => {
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
    await expect(fact(page, 'Moves')).toHaveText('1');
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

test('runs close up, and on asking so do other cards in order, but not across rows', async ({ page, context }) => {
  await openDeal(page, 2);
  await typeLine(page, vector('gaps: a win').words.slice(0, 30));
  await expect(fact(page, 'Moves')).toHaveText('30');
  const linked = async (kind) => {
    const cells = await page
      .locator(`[data-linked="${kind}"] .cell`)
      .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.cell)));
    const cards = (await boardOf(page)).join(' ').split(' ');
    return cells
      .map((cell) => cards[cell])
      .sort()
      .join(' ');
  };
  expect([await linked('run'), await linked('loose')]).toEqual(['3D', '']);
  await withSettings(context, { linkSequences: true, markRuns: false, changedAt: 1 });
  await expectStored(page, 31);
  await page.reload();
  await expect(fact(page, 'Moves')).toHaveText('30');
  expect(await linked('loose')).toBe('10D 10S 3C 3H 4C 5D 6C 6D 6S 7D 7H 7S 8C 8S 9C 9D JH KC KH');
  expect(await linked('run')).toBe('');
});

test('in grey, a still card, one in a run, one that can move and one that opens a dead gap all differ', async ({
  page,
  context,
}) => {
  await withSettings(context, { warnDeadGaps: true, changedAt: 1 });
  await openDeal(page, 2);
  const nine = face(page, '9', 'C');
  await page.locator('.felt').evaluate((felt) => felt.style.setProperty('filter', 'grayscale(1) blur(1px)'));
  async function lightness(state, moves) {
    await nine.evaluate(
      (element, shown) => {
        element.dataset.state = shown.state;
        element.toggleAttribute('data-moves', shown.moves);
      },
      { state, moves },
    );
    return page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        return [...pen.getImageData(0, 0, image.width, image.height).data.filter((_, index) => index % 4 === 0)];
      },
      (await nine.locator('..').screenshot()).toString('base64'),
    );
  }
  const [still, run] = [await lightness('still', false), await lightness('run', false)];
  const [movable, risky] = [await lightness('movable', true), await lightness('risky', true)];
  const changed = (a, b) => a.filter((value, index) => Math.abs(value - b[index]) > 50).length / a.length;
  expect(Math.min(changed(still, movable), changed(run, movable))).toBeGreaterThan(0.15);
  expect(changed(still, run)).toBeGreaterThan(0.03);
  expect(changed(movable, risky)).toBeGreaterThan(0.015);
});

for (const deck of ['classic', 'simple']) {
  test(`on a phone the ${deck} deck has pips and whole figures, clear of each rank and suit`, async ({
    page,
    context,
  }) => {
    const crowded = (faces) =>
      faces.flatMap((card) => {
        const range = document.createRange();
        range.selectNodeContents(card.querySelector('.index'));
        const [index, art, paper] = [range, card.querySelector('.art'), card].map((one) => one.getBoundingClientRect());
        const suit = card.querySelector('.suit').getBoundingClientRect();
        const isClear = index.right <= art.left + 1 || suit.bottom <= art.top;
        return isClear && index.left >= paper.left && index.right <= paper.right ? [] : card.textContent;
      });
    await withSettings(context, { deck, changedAt: 1 });
    await openDeal(page, 2);
    await expect(page.locator('.court').first()).toHaveCSS('background-size', deck === 'classic' ? 'contain' : 'auto');
    for (const [width, height, place] of [
      [844, 390, 'top'],
      [320, 568, 'side'],
      [390, 844, 'side'],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('.board')).toHaveAttribute('data-index', place);
      await expect(page.locator('.art')).toHaveCount(48);
      await expect.poll(() => page.locator('.face').evaluateAll(crowded)).toEqual([]);
    }
  });
}
