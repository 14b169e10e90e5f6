import { plural, t } from '@lingui/core/macro';
import { type Game, isTouched, positionOf } from '../../game/index.ts';
import { isListed } from '../../library/counting.ts';
import type { ImportProgress, Persistence, Services } from '../../play/services.ts';
import { isOver, phaseOf } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { updateAction } from '../../ui/library/faults.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { EXPORTING, withPart } from '../../ui/parts.ts';
import { openDialog } from '../table/laterParts.ts';

// What the app brings up of its own accord: a new version, a backup, and an import that was cut short.

const WORTH_KEEPING_EVENTS = 20;

function offerUpdates(services: Services): void {
  const { updates, notices } = services;
  function show() {
    if (updates.get() === 'waiting') {
      notices.show(() => ({
        key: 'update',
        lasts: 'cause',
        text: t`The update will start as soon as your moves are saved.`,
      }));
    } else if (updates.get() === 'ready') {
      notices.show(() => ({
        key: 'update',
        canWait: true,
        text: t`A new version is ready. Your game is kept.`,
        actions: [updateAction(services)],
      }));
    }
  }
  updates.subscribe(show);
  show();
}

/**
 * Asks the browser never to evict the games. Some browsers put that to the player, so it waits for the deal that
 * follows a real game. The end of a game belongs to its result.
 */
function askForPersistence(services: Services, persistence: Persistence): void {
  const { table, notices, install } = services;
  let lastPlayed = table.current();

  function explainInstall() {
    notices.dismiss('persistence');
    go(href('table'));
    openDialog('install', services);
  }

  async function suggestBackup(game: Game) {
    // It is for a pause, so it never arrives once play has gone on.
    if ((await persistence.request()) || table.current() !== game || !persistence.isFirstReminder()) return;
    const backUp = {
      label: t`Back up`,
      run: () => withPart(EXPORTING, services, ({ exportBackup }) => exportBackup(services)),
    };
    const way = install.get();
    const offers = way === 'none' ? [] : [{ label: t`Install`, run: way === 'ios' ? explainInstall : install.prompt }];
    notices.show({
      key: 'persistence',
      lasts: 'screen',
      text:
        way === 'none'
          ? t`This browser may clear your games. Back them up to be safe.`
          : t`This browser may clear your games. Install Gaps, or back up, to be safe.`,
      actions: [...offers, backUp],
    });
  }

  table.game.on('played', ({ game }) => {
    lastPlayed = game;
    if (isOver(phaseOf(positionOf(game)))) notices.dismiss('persistence');
  });
  table.game.on('dealt', ({ game }) => {
    if (lastPlayed.events.length >= WORTH_KEEPING_EVENTS) void suggestBackup(game);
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

async function reportInterruptedImport(services: Services): Promise<void> {
  const [{ notices }, importGuard] = [services, await services.importGuard()];
  const progress = await importGuard.interrupted();
  if (!progress) return;
  notices.show(() => ({
    key: 'import',
    tone: 'warning',
    text: cutShortText(progress),
    actions: location.hash === href('import') ? [] : [{ label: t`Import and backup`, run: () => go(href('import')) }],
    onDismiss: importGuard.forget,
  }));
}

/** The last step of installing on iOS. It is offered for as long as the app has no game of its own. */
async function offerRestore({ install, library, table, notices }: Services): Promise<void> {
  if (!install.isIosApp() || isTouched(table.current())) return;
  if ((await library.listing.refresh()).some(isListed) || isTouched(table.current())) return;
  notices.show(() => ({
    key: 'restore',
    canWait: true,
    text: t`Played in Safari? Bring your games.`,
    actions: [{ label: t`Restore`, run: () => go(href('import')) }],
  }));
  table.game.on('*', ({ type }) => (type === 'played' || type === 'loaded') && notices.dismiss('restore'));
  library.onChange(() => notices.dismiss('restore'));
}

export function showReminders(services: Services, persistence: Persistence): void {
  offerUpdates(services);
  askForPersistence(services, persistence);
  void reportInterruptedImport(services);
  // Storage that fails has a notice of its own.
  offerRestore(services).catch(() => {});
}
