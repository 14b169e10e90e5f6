import { t } from '@lingui/core/macro';
import { type Game, isTouched, positionOf } from '../../game/index.ts';
import { isListed } from '../../library/counting.ts';
import { installWay, isIosApp, promptInstall } from '../../platform/install.ts';
import { updateState } from '../../platform/updates.ts';
import { slot } from '../../platform/webStorage.ts';
import type { Owners } from '../../play/choosing.ts';
import type { Table } from '../../play/table.ts';
import { isOver, phaseOf } from '../../rules/index.ts';
import { updateAction } from '../../ui/library/faults.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';

import { isLesson } from '../lesson/model/deals.ts';

// What the app brings up of its own accord: a new version, and installing or a backup to keep the games safe.

const WORTH_KEEPING_EVENTS = 20;

interface Options extends Owners {
  backUp(): void;
  explainInstall(): void;
}

let persisting: Promise<boolean> | undefined;
const isPersistent = () => (persisting ??= Promise.resolve(navigator.storage?.persist?.() ?? false).catch(() => false));
const wasSuggested = slot('localStorage', 'backup-suggested');

function offerUpdates(table: Table): void {
  function show() {
    if (updateState.get() === 'waiting') {
      notices.show(() => ({
        key: 'update',
        lasts: 'cause',
        text: t`The update will start as soon as your moves are saved.`,
      }));
    } else if (updateState.get() === 'ready') {
      notices.show(() => ({
        key: 'update',
        canWait: true,
        text: t`A new version is ready. Your game is kept.`,
        actions: [updateAction(table)],
      }));
    }
  }
  updateState.subscribe(show);
  show();
}

/**
 * Asks the browser never to evict the games. Some browsers put that to the player, so it waits for the deal that
 * follows a real game. The end of a game belongs to its result.
 */
function askForPersistence({ table, backUp, explainInstall }: Options): void {
  let lastPlayed = table.current();

  function installOnIos() {
    notices.dismiss('persistence');
    go(href('table'));
    explainInstall();
  }

  async function suggestBackup(game: Game) {
    // It is for a pause, so it never arrives once play has gone on.
    if ((await isPersistent()) || table.current() !== game || wasSuggested.read()) return;
    wasSuggested.write(true);
    const way = installWay.get();
    const offers = way === 'none' ? [] : [{ label: t`Install`, run: way === 'ios' ? installOnIos : promptInstall }];
    notices.show({
      key: 'persistence',
      lasts: 'screen',
      text:
        way === 'none'
          ? t`This browser may clear your games. Back them up to be safe.`
          : t`This browser may clear your games. Install Gaps, or back up, to be safe.`,
      actions: [...offers, { label: t`Back up`, run: backUp }],
    });
  }

  table.game.on('played', ({ game }) => {
    lastPlayed = game;
    if (isOver(phaseOf(positionOf(game)))) notices.dismiss('persistence');
  });
  table.game.on('dealt', ({ game }) => {
    if (!isLesson(lastPlayed) && lastPlayed.events.length >= WORTH_KEEPING_EVENTS) void suggestBackup(game);
  });
}

/** The last step of installing on iOS. It is offered for as long as the app has no game of its own. */
async function offerRestore({ library, table }: Owners): Promise<void> {
  if (!isIosApp() || isTouched(table.current())) return;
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

export function showReminders(options: Options): void {
  offerUpdates(options.table);
  askForPersistence(options);
  // Storage that fails has a notice of its own.
  offerRestore(options).catch(() => {});
}
