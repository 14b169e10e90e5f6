import { plural, t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import { backupOf, writeBackup } from '../../library/backup.ts';
import type { Sent, Services } from '../../play/services.ts';
import { dailyDeal } from '../../rules/index.ts';

// Hands the player a file, and says what came of it.

const KEY = 'export';

const backupName = () => `gaps-backup-${dailyDeal(new Date())}.json`;

export const gameFileName = (game: Game, ending: 'txt' | 'json'): string => `gaps-deal-${game.deal}.${ending}`;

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
      return t`This browser would not copy. Select the link and copy it yourself.`;
  }
}

function download(name: string, content: BlobPart[], { sharing, notices }: Services): void {
  notices.show({ key: KEY, lasts: 'moment', text: sentText(sharing.download(name, content), name) });
}

export function exportGames(games: readonly Game[], services: Services): void {
  download(backupName(), backupOf(games, services.settings.get()), services);
}

export async function exportRawEvents(id: string, services: Services): Promise<void> {
  try {
    download('gaps-raw-events.json', [JSON.stringify(await services.library.rawRecords(id), null, 1)], services);
  } catch {
    const text = t`The raw events could not be read, as storage is not answering.`;
    services.notices.show({ key: KEY, lasts: 'screen', tone: 'warning', text });
  }
}

export async function exportBackup({ library, table, settings, notices, sharing }: Services): Promise<void> {
  const isUnderWay = notices.get().some(({ key, progress }) => key === KEY && progress !== undefined);
  if (isUnderWay) return;
  const onProgress = (progress: number) =>
    notices.show({ key: KEY, lasts: 'cause', text: t`Writing the backup…`, progress });
  onProgress(0);
  const { content, games, incomplete, isPartial } = await writeBackup(library, {
    settings: settings.get(),
    onTable: table.current(),
    onProgress,
  });
  const name = backupName();
  sharing.download(name, content);

  const warnings = [
    incomplete > 0 &&
      t`${plural(incomplete, { one: '# game', other: '# games' })} could not be read in full. History can export the raw events.`,
    isPartial && t`Storage is not answering, so this backup holds only what is in this tab.`,
  ].filter(Boolean);
  // The share sheet needs a fresh tap, which a long backup has outlived.
  const sendOn = async () =>
    notices.show({ key: KEY, lasts: 'moment', text: sentText(await sharing.shareFile(name, content), name) });
  notices.show({
    key: KEY,
    lasts: 'screen',
    text: [
      t`Backed up ${plural(games, { one: '# game', other: '# games' })} and your settings to ${name}.`,
      ...warnings,
    ].join(' '),
    tone: warnings.length > 0 ? 'warning' : undefined,
    actions: sharing.hasShareSheet() ? [{ label: t`Share`, run: sendOn }] : [],
  });
}
