import { button, goTo } from './app.ts';

/** Unfolds More on the Settings page, in any language. */
export const openMore = (page) => page.locator('.settings summary').click();

export async function openAllSettings(page) {
  await goTo(page, '#/settings');
  await openMore(page);
}

export async function openMoreGames(page) {
  await button(page, 'New game').click();
  await button(page, 'More games').click();
}

/**
 * Deals from New game. `game` is a title such as `Montana`, `rules` has the option for each label of a custom rule,
 * and `cards` is a choice such as `Winnable`.
 */
export async function startNewGame(page, { game, rules, cards, deal } = {}) {
  const dialog = page.getByRole('dialog');
  if (game || rules || cards || deal) await openMoreGames(page);
  else await button(page, 'New game').click();
  for (const name of [game, rules && 'Custom', cards].filter(Boolean))
    await dialog.getByRole('radio', { name, exact: true }).check();
  for (const [label, option] of Object.entries(rules ?? {}))
    await dialog.getByLabel(label, { exact: true }).selectOption(option);
  if (deal) await dialog.getByLabel('deal number').fill(String(deal));
  await button(dialog, 'Deal').click();
}
