import { t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import type { Library } from '../../library/library.ts';
import { settings } from '../../platform/settings.ts';
import { type Sent, sharing } from '../../platform/sharing.ts';
import { dailyDeal } from '../../rules/index.ts';
import { backupOf } from '../../share/writeJson.ts';
import { notices } from '../notices/notices.ts';

// Hands the player a file, and says what came of it.

export const EXPORT_NOTICE = 'export';

export const backupName = () => `gaps-backup-${dailyDeal(new Date())}.json`;

export const gameFileName = (game: Game, ending: 'txt' | 'json' | 'gif'): string =>
  `gaps-${game.board ? 'position' : 'deal'}-${game.deal}.${ending}`;

/** `name` is that of the file, where one was made. */
export function sentText(sent: Sent, name = ''): string {
  switch (sent) {
    case 'shared':
      return t`Shared.`;
    case 'cancelled':
      return t`Nothing was shared.`;
    case 'copied':
      return t`Copied to the clipboard.`;
    case 'downloaded':
      return t`Downloaded as ${name}.`;
    case 'failed':
      return name
        ? t`This browser would not do that, and no file was made.`
        : t`This browser would not copy. Select the link and copy it yourself.`;
  }
}

/** Hands over a file, and calls `onSaved` only if it went somewhere. Otherwise it stays on offer for a fresh tap. */
export async function saveFile(name: string, content: BlobPart[], onSaved?: (sent: Sent) => void): Promise<void> {
  const sent = await sharing.saveFile(name, content);
  if (sent === 'failed' || sent === 'cancelled') {
    const actions = [{ label: t`Save it`, run: () => saveFile(name, content, onSaved) }];
    notices.show({ key: EXPORT_NOTICE, text: t`The file is ready, but it is not saved yet.`, actions });
  } else if (onSaved) onSaved(sent);
  else notices.show({ key: EXPORT_NOTICE, lasts: 'moment', text: sentText(sent, name) });
}

export function exportGames(games: readonly Game[]): void {
  void saveFile(backupName(), backupOf(games, settings.get()));
}

export async function exportRawEvents(library: Library, id: string): Promise<void> {
  try {
    await saveFile('gaps-raw-events.json', [JSON.stringify(await library.rawRecords(id), null, 1)]);
  } catch {
    const text = t`The game’s record could not be read, as storage is not answering.`;
    notices.show({ key: EXPORT_NOTICE, lasts: 'screen', tone: 'warning', text });
  }
}
