import { goTo } from './app.ts';

export const rows = (page) => page.getByRole('article');

export const gameFilter = (page) => page.getByRole('combobox', { name: 'Game', exact: true });

/** Opens the dialog behind a row's one button, which has all the game's facts and actions. */
export async function rowDialog(page, row) {
  await row.getByRole('button', { name: 'More' }).click();
  return page.getByRole('dialog');
}

export async function rowAction(page, row, name) {
  const dialog = await rowDialog(page, row);
  await dialog.locator('a, button').getByText(name, { exact: true }).click();
}

/** One of the four panels at the top of Progress. */
export const figurePanel = (page, name) =>
  page.locator('.overview > div', { has: page.getByText(name, { exact: true }) });

/** Its number, which is not there until it has something to show. */
export const figure = (page, name) => figurePanel(page, name).locator('.figure b');

/** Goes to Progress with the fuller figures open, which `tile` finds. */
export const openFigures = (page) => goTo(page, '#/statistics');
