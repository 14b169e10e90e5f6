import { t } from '@lingui/core/macro';
import { type Game, isTouched, phaseIn } from '../../game/index.ts';
import { isListed } from '../../library/counting.ts';
import { isInChatApp, isSafariTab } from '../../platform/browserKind.ts';
import { installWay, isIosApp, promptInstall } from '../../platform/install.ts';
import { updateState } from '../../platform/updates.ts';
import { slot } from '../../platform/webStorage.ts';
import type { Table } from '../../play/table.ts';
import { isOver } from '../../rules/index.ts';
import { updateAction } from '../../ui/library/faults.ts';
import { href, redirect } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { type Importers, importCopied } from '../backup/importing.ts';
import { isLesson } from '../lesson/model/deals.ts';
import { amountOfProgress, isWorthAskingAgain } from './model/atStake.ts';

// What the app brings up of its own accord: a new version, and installing or a backup to keep the games safe.

const WORTH_KEEPING_EVENTS = 20;
/** A browser gets either the suggestion or the warning, so they share a notice. */
const AT_RISK_NOTICE = 'at-risk';

interface Options extends Importers {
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
function askForPersistence({ table, backUp }: Options): void {
  let lastPlayed = table.current();

  async function suggestBackup(game: Game) {
    // It is for a pause, so it never arrives once play has gone on.
    if ((await isPersistent()) || table.current() !== game || wasSuggested.read()) return;
    wasSuggested.write(true);
    const offers = installWay.get() === 'prompt' ? [{ label: t`Install`, run: promptInstall }] : [];
    notices.show({
      key: AT_RISK_NOTICE,
      lasts: 'screen',
      isSaidOnce: true,
      text:
        offers.length === 0
          ? t`This browser may clear your games. Back them up to be safe.`
          : t`This browser may clear your games. Install Gaps, or back up, to be safe.`,
      actions: [...offers, { label: t`Back up`, run: backUp }],
    });
  }

  table.game.on('played', ({ game }) => {
    lastPlayed = game;
    if (isOver(phaseIn(game))) notices.dismiss(AT_RISK_NOTICE);
  });
  table.game.on('dealt', ({ game }) => {
    if (!isLesson(lastPlayed) && lastPlayed.events.length >= WORTH_KEEPING_EVENTS) void suggestBackup(game);
  });
}

/** These browsers are known to lose games, so the player hears of it at a pause, and again as their progress grows. */
function warnOfErasing(options: Options): void {
  const { table, backUp, explainInstall } = options;
  const lastAsked = slot('localStorage', 'erasing-told');

  function moveOut() {
    notices.dismiss(AT_RISK_NOTICE);
    redirect(href('table'));
    explainInstall();
  }

  function offer() {
    const way = installWay.get();
    if (way === 'browser') return { text: t`This app may forget your games.`, label: t`Keep them safe`, run: moveOut };
    const text = t`Safari erases your progress after a week away.`;
    return way === 'ios' ? { text, label: t`Install`, run: moveOut } : { text, label: t`Back up`, run: backUp };
  }

  async function warn() {
    const game = table.current();
    const amount = await amountOfProgress(options).catch(() => 0);
    if (!isWorthAskingAgain(amount, Number(lastAsked.read())) || table.current() !== game) return;
    lastAsked.write(amount);
    notices.show(() => {
      const { text, ...action } = offer();
      return { key: AT_RISK_NOTICE, lasts: 'screen', isSaidOnce: true, text, actions: [action] };
    });
  }

  table.game.on('played', ({ game }) => {
    // A friend who came by a link may never deal again, so the end of their game is the last chance.
    if (isInChatApp && isOver(phaseIn(game))) void warn();
  });
  table.game.on('dealt', warn);
  addEventListener('hashchange', warn);
  void warn();
}

/** The last step of installing on iOS. It is offered for as long as the app has no game of its own. */
async function offerPaste(stores: Importers): Promise<void> {
  const { library, table, settings } = stores;
  if (!isIosApp() || isTouched(table.current())) return;
  if ((await library.listing.refresh()).some(isListed) || isTouched(table.current())) return;
  notices.show(() => ({
    key: 'restore',
    canWait: true,
    text: t`Played in Safari? Bring your progress.`,
    actions: [{ label: t`Paste`, run: () => importCopied(stores) }],
  }));
  table.game.on('*', ({ type }) => (type === 'played' || type === 'loaded') && notices.dismiss('restore'));
  // Every transfer brings settings, even one without a game.
  settings.subscribe(() => notices.dismiss('restore'));
  library.onChange(() => notices.dismiss('restore'));
}

export function showReminders(options: Options): void {
  function backUp() {
    notices.dismiss(AT_RISK_NOTICE);
    options.backUp();
  }
  offerUpdates(options.table);
  const remind = isInChatApp || isSafariTab() ? warnOfErasing : askForPersistence;
  remind({ ...options, backUp });
  // Storage that fails has a notice of its own.
  offerPaste(options).catch(() => {});
}
