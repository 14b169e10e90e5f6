import { plural, select, t } from '@lingui/core/macro';
import { type Game, lastEvent } from '../../game/index.ts';
import type { Library } from '../../library/library.ts';
import type { Opened, StorageProblem } from '../../library/store.ts';
import type { Owners } from '../../play/choosing.ts';
import type { Opening, Table, TableReport } from '../../play/table.ts';

import type { Action } from '../../ui/kit/buttons.tsx';
import { pageLanguage } from '../../ui/language.ts';
import { damagedText, exportRawAction, missingText, unopenableText, updateAction } from '../../ui/library/faults.ts';
import { notices } from '../../ui/notices/notices.ts';
import { reloadAction } from '../../ui/notices/reloading.ts';
import { exportGames } from '../../ui/sharing/files.ts';

// What the player is told, and offered, when storage, another tab or a link gets between them and their game.

/** Safari gives a dropped database back only with a reload, and an installed app has no button for that. */
function remediesFor(problem: StorageProblem, table: Table, retry: () => void): Action[] {
  if (problem === 'newer') return [updateAction(table)];
  const mayReload = problem === 'unavailable' && table.survivesReload();
  return [{ label: t`Try again`, run: retry }, ...(mayReload ? [reloadAction()] : [])];
}

function unsavedText(problem: StorageProblem, games: number, isKept: boolean): string {
  const cause = select(problem, {
    full: 'Not saved: storage is full.',
    newer: 'Not saved: your games belong to a newer version of Gaps.',
    other: 'Not saved: this browser’s storage is not answering.',
  });
  if (isKept) {
    return `${cause} ${plural(games, {
      1: 'You can play on: the latest moves of this game will survive a reload.',
      other: 'You can play on: the latest moves of # games will survive a reload.',
    })}`;
  }
  return `${cause} ${plural(games, {
    1: 'You can play on, but the latest moves of this game are only in this tab.',
    other: 'You can play on, but the latest moves of # games are only in this tab.',
  })}`;
}

function unreadText(problem: StorageProblem): string {
  const cause = select(problem, {
    full: 'Saved games could not be read: storage is full.',
    newer: 'Saved games could not be read: your games belong to a newer version of Gaps.',
    other: 'Saved games could not be read: this browser’s storage is not answering.',
  });
  return `${cause} ${t`They are untouched, and you can play this deal meanwhile.`}`;
}

/** These notices follow the state of the two machines, and so last exactly as long as their causes. */
function followStorage(table: Table): void {
  const { saving, storage } = table;
  const warning = { key: 'unsaved', tone: 'warning', lasts: 'cause' } as const;
  let wasFailing = false;

  function showTrouble() {
    const { problem, queue } = saving.getSnapshot().context;
    const standing = storage.getSnapshot();
    if (problem) {
      const actions = [
        ...remediesFor(problem, table, () => saving.send({ type: 'RETRY' })),
        { label: t`Export`, run: () => exportGames(queue) },
      ];
      notices.show({ ...warning, text: unsavedText(problem, queue.length, table.survivesReload()), actions });
    } else if (standing.matches('unreadable') && standing.context.problem) {
      const { problem: cause } = standing.context;
      const actions = remediesFor(cause, table, () => storage.send({ type: 'RETRY' }));
      notices.show({ ...warning, text: unreadText(cause), actions });
    } else if (wasFailing || !standing.matches('unstored')) {
      // A stand-in that is played keeps its notice until its first save shows whether storage is back.
      notices.dismiss(warning.key);
      if (wasFailing) notices.show({ key: 'saved', lasts: 'moment', text: t`Everything is saved again.` });
    }
    wasFailing = problem !== null;
  }

  let wasGone = false;
  function showGone() {
    const isGone = storage.getSnapshot().matches('gone');
    if (!isGone) notices.dismiss('gone');
    else if (!wasGone) {
      notices.show(() => ({
        key: 'gone',
        tone: 'warning',
        text: t`This game was deleted in another tab, or storage was cleared. Keep it, or play on, to save it again.`,
        actions: [{ label: t`Keep it`, run: () => storage.send({ type: 'KEEP' }) }],
      }));
    }
    wasGone = isGone;
  }

  saving.subscribe(showTrouble);
  storage.subscribe(showTrouble);
  pageLanguage.subscribe(showTrouble);
  storage.subscribe(showGone);
  showTrouble();
}

function showIfNotWhole(id: string, { status }: Opened, { table, library }: Owners): void {
  const exportRaw = () => exportRawAction(library, id);
  if (status === 'damaged')
    notices.show(() => ({ key: 'damaged', tone: 'warning', text: damagedText(), actions: [exportRaw()] }));
  else if (status === 'missing') notices.show({ key: 'missing', lasts: 'moment', text: missingText() });
  else if (status !== 'whole') {
    const remedy = () => (status === 'newer' ? updateAction(table) : exportRaw());
    notices.show(() => ({ key: 'unopenable', tone: 'warning', text: unopenableText(status), actions: [remedy()] }));
  }
}

function offerBack(game: Game, table: Table): void {
  const { id } = game;
  const warn = () => notices.show({ key: 'link', lasts: 'screen', tone: 'warning', text: unreadText('unavailable') });
  notices.show(() => ({
    key: 'set-aside',
    canWait: true,
    isForTable: true,
    text: t`Your other game is kept in Progress.`,
    actions: [{ label: t`Resume it`, run: () => table.resume(id).then(() => notices.dismiss('set-aside'), warn) }],
  }));
}

function showReport(report: TableReport, owners: Owners): void {
  if (report.type === 'opened') showIfNotWhole(report.id, report.opened, owners);
  else if (report.type === 'set-aside') offerBack(report.game, owners.table);
  else if (report.type === 'outrun') {
    notices.show({ key: 'clash', lasts: 'moment', text: t`Another tab moved first, so your move was not played.` });
  } else {
    const text = t`The saved game went another way, so both are kept.`;
    notices.show({ key: 'clash', lasts: 'screen', text });
  }
}

export function showTableNotices(table: Table, library: Library, { last }: Opening): void {
  const owners = { table, library };
  followStorage(table);
  if (last) showIfNotWhole(last.id, last.opened, owners);
  table.onReport((report) => showReport(report, owners));
  table.game.on('*', (event) => {
    const isAnotherGame = event.type === 'dealt' || (event.type === 'loaded' && event.game.id !== event.before.id);
    if (isAnotherGame) notices.dismiss('damaged');
    // One link after another keeps the offer, as the deal between them was not played.
    const hasMoved = event.type === 'played' && lastEvent(event.game).type !== 'helped';
    if (hasMoved || event.type === 'loaded') notices.dismiss('set-aside');
  });
}
