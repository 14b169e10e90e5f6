import { onTestFinished } from 'vitest';
import { waitFor } from 'xstate';
import { DEFAULT_SETTINGS } from '../../src/game/index.ts';
import { observable } from '../../src/library/observable.ts';
import { findLastGame } from '../../src/play/resuming.ts';
import { createTable } from '../../src/play/table.ts';
import { DEFAULT_RULES } from '../../src/rules/index.ts';
import { commandNamed } from './games.ts';
import { newLibrary } from './library.ts';
import { newDevice, slot } from './stores.ts';

/** A tab that has just started, as the app starts one. */
export async function openTab(library = newLibrary(), journal = slot()) {
  const device = newDevice(journal);
  const opening = await findLastGame(library, device).then(
    (last) => ({ last }),
    (error) => ({ error }),
  );
  const table = createTable(opening, { library, device, settings: observable(DEFAULT_SETTINGS) });
  onTestFinished(() => table.storage.stop());
  const reports = [];
  table.onReport((report) => reports.push(report));
  const saved = () => waitFor(table.saving, ({ context }) => context.queue.length === 0);
  return {
    table,
    library,
    device,
    reports,
    saved,
    standing: () => table.storage.getSnapshot().value,
    becomes: (state) => waitFor(table.storage, (snapshot) => snapshot.matches(state)),
    moves: () =>
      table
        .current()
        .events.flatMap(({ move }) => move ?? [])
        .join(' '),
    async play(words, deal = undefined) {
      if (deal) table.deal(deal, DEFAULT_RULES);
      for (const word of words.split(' ')) table.play(commandNamed(word));
      await saved();
    },
  };
}
