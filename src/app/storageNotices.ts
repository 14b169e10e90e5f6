import type { SaveProblem } from '../../machines/saving.ts';
import type { Game, Library, Opened, Settings } from '../game/index.ts';
import { notices as text } from '../text/notices.ts';
import { loadExporting } from '../ui/exchange/load.ts';
import type { Notices } from '../ui/services.ts';

/** Notices about the game on the table. They go when it does. */
export const GAME_NOTICE = 'game';
const UNSAVED_NOTICE = 'unsaved';

interface Needs {
  readonly notices: Notices;
  readonly library: Library;
  readonly settings: () => Settings;
  readonly updateNow: () => void;
}

export type StorageNotices = ReturnType<typeof storageNotices>;

/** What the player is told, and offered, when storage lets them down. */
export function storageNotices({ notices, library, settings, updateNow }: Needs) {
  const update = { label: text.update, run: updateNow };
  const exportRaw = (id: string) => ({
    label: text.exportRaw,
    run: async () => (await loadExporting()).downloadRawEvents(library, id, notices),
  });
  return {
    ifNotWhole(id: string, { status, game }: Opened) {
      if (status === 'damaged') {
        notices.show({
          key: GAME_NOTICE,
          tone: 'warning',
          text: text.damaged(game.events.length),
          actions: [exportRaw(id)],
        });
      } else if (status === 'newer' || status === 'unreadable') {
        const actions = [status === 'newer' ? update : exportRaw(id)];
        notices.show({ key: 'unopenable', tone: 'warning', text: text.unopenable[status], actions });
      }
    },
    gone(keep: () => void) {
      notices.show({ key: 'gone', tone: 'warning', text: text.gone, actions: [{ label: text.keep, run: keep }] });
    },
    notGone: () => notices.dismiss('gone'),
    outrun: () => notices.show({ key: 'clash', lasts: 'moment', text: text.outrun }),
    copied: () => notices.show({ key: 'clash', lasts: 'screen', text: text.copied }),
    unread(problem: SaveProblem, retry: () => void) {
      const actions = [problem === 'newer' ? update : { label: text.retry, run: retry }];
      notices.show({ key: UNSAVED_NOTICE, tone: 'warning', lasts: 'cause', text: text.unread(problem), actions });
    },
    readAgain: () => notices.dismiss(UNSAVED_NOTICE),
    unsaved(problem: SaveProblem, games: readonly Game[], retry: () => void) {
      const exportAll = async () => (await loadExporting()).downloadUnsaved(games, settings(), notices);
      notices.show({
        key: UNSAVED_NOTICE,
        tone: 'warning',
        lasts: 'cause',
        text: text.unsaved(problem, games.length),
        actions: [
          problem === 'newer' ? update : { label: text.retry, run: retry },
          { label: text.export, run: exportAll },
        ],
      });
    },
    saved() {
      notices.dismiss(UNSAVED_NOTICE);
      notices.show({ key: 'saved', lasts: 'moment', text: text.savedAgain });
    },
  };
}
