import { plural, t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import type { ImportProgress, Services } from '../../play/services.ts';
import { isOver } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { updateAction } from '../library/faults.ts';
import { loadExporting } from '../shell/parts.ts';
import { go, href } from '../shell/routes.ts';

// What the app brings up of its own accord: a new version, a backup, and an import that was cut short.

const WORTH_KEEPING_EVENTS = 20;
const CELEBRATION_MS = 3500;

function offerUpdates(services: Services): void {
  const { updates, notices } = services;
  updates.subscribe(() =>
    notices.show(
      updates.get() === 'waiting'
        ? { key: 'update', lasts: 'cause', text: t`The update will start as soon as your moves are saved.` }
        : {
            key: 'update',
            canWait: true,
            text: t`A new version is ready. Your game is kept.`,
            actions: [updateAction(services)],
          },
    ),
  );
}

/**
 * Asks the browser never to evict the games. Some browsers put that to the player, so it waits until they have played
 * a game out, or left a real one for the next.
 */
function askForPersistence(services: Services): void {
  const { table, notices, install, persistence } = services;
  let lastPlayed: Game | undefined;

  async function suggestBackup(game: Game) {
    // A notice moves the board, so it never arrives once play has gone on.
    if ((await persistence.request()) || table.current() !== game || !persistence.isFirstReminder()) return;
    const backUp = {
      label: t`Back up`,
      run: async () => (await loadExporting()).exportBackup(services),
    };
    const offers = install.get() === 'prompt' ? [{ label: t`Install`, run: install.prompt }] : [];
    notices.show({
      key: 'persistence',
      lasts: 'screen',
      text: install.isInstalled()
        ? t`This browser may clear your games. Back them up to be safe.`
        : t`This browser may clear your games. Install Gaps, or back up, to be safe.`,
      actions: [...offers, backUp],
    });
  }

  table.game.on('played', ({ game, phase }) => {
    lastPlayed = game;
    if (!isOver(phase)) return;
    void persistence.request();
    setTimeout(suggestBackup, CELEBRATION_MS, game);
  });
  table.game.on('dealt', ({ game }) => {
    if (lastPlayed && lastPlayed.events.length >= WORTH_KEEPING_EVENTS) void suggestBackup(game);
  });
}

/** The count is a floor, as the page may have closed between a write and the note of it. */
export function cutShortText({ kind, stored: count, total }: ImportProgress): string {
  const stored = number(count);
  const cause = kind === 'restore' ? t`The restore did not finish.` : t`Not all the games were kept.`;
  const extent = plural(total, {
    one: `At least ${stored} of # game is stored.`,
    other: `At least ${stored} of # games are stored.`,
  });
  return [
    cause,
    ...(count > 0 ? [extent] : []),
    t`Open the same file again for the rest: nothing will be doubled.`,
  ].join(' ');
}

async function reportInterruptedImport({ importGuard, notices }: Services): Promise<void> {
  const progress = await importGuard.interrupted();
  if (!progress) return;
  notices.show({
    key: 'import',
    tone: 'warning',
    text: cutShortText(progress),
    actions: location.hash === href('import') ? [] : [{ label: t`Import and backup`, run: () => go(href('import')) }],
    onDismiss: importGuard.forget,
  });
}

export function showReminders(services: Services): void {
  offerUpdates(services);
  askForPersistence(services);
  void reportInterruptedImport(services);
}
