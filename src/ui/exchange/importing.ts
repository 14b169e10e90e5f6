import type { StoredGame } from '../../game/index.ts';
import type { Imported } from '../../share/index.ts';
import { importing as text } from '../../text/exchange.ts';
import { quoted } from '../../text/format.ts';
import { observable } from '../common/observable.ts';
import { go, href } from '../routes.ts';
import type { Services } from '../services.ts';
import { readInput } from './reading.ts';
import { askWhoseBackup, IMPORT_NOTICE, progressIn, restore } from './storing.ts';
import { watchShared } from './watching.ts';

/** The games of the last import that held several, for the import screen to list. */
export const severalGames = observable<readonly StoredGame[]>([]);

/** Opens links, logs and backups. Everything is read and checked before anything is stored. */
export async function importAll(
  inputs: readonly (string | Blob)[],
  services: Services,
  { isRestoring = false } = {},
): Promise<void> {
  const { notices, table } = services;
  const items: Imported[] = [];
  for (const input of inputs) {
    const item = await readInput(input, progressIn(notices, text.checking));
    const name = input instanceof File ? quoted(input.name) : undefined;
    if (!item.ok)
      return notices.show({
        key: IMPORT_NOTICE,
        lasts: 'screen',
        tone: 'warning',
        text: text.refused(item.error, name),
      });
    items.push(item.value);
  }
  notices.dismiss(IMPORT_NOTICE);

  const backups = items.filter((item) => item.kind === 'backup');
  if (backups.length > 0) await (isRestoring ? restore : askWhoseBackup)(backups, services);

  const games = items.flatMap((item) => (item.kind === 'games' ? item.games : []));
  const deal = items.find((item) => item.kind === 'deal');
  if (games.length === 1) watchShared(games[0]);
  else if (games.length > 1) {
    severalGames.set(games);
    go(href('import'));
  } else if (deal) {
    table.open(deal.deal, deal.rules);
    go(href('table'));
  }
}
