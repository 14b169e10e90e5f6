import { plural, t } from '@lingui/core/macro';
import type { Game } from '../../game/index.ts';
import { type Sent, sharing } from '../../platform/sharing.ts';
import type { Services } from '../../play/services.ts';
import { dailyDeal } from '../../rules/index.ts';
import { backupOf, writeBackup } from './model/backup.ts';

// Hands the player a file, and says what came of it.

export const EXPORT_NOTICE = 'export';

const backupName = () => `gaps-backup-${dailyDeal(new Date())}.json`;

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
async function saveFile(
  name: string,
  content: BlobPart[],
  services: Services,
  onSaved?: (sent: Sent) => void,
): Promise<void> {
  const { notices } = services;
  const sent = await sharing.saveFile(name, content);
  if (sent === 'failed' || sent === 'cancelled') {
    const actions = [{ label: t`Save it`, run: () => saveFile(name, content, services, onSaved) }];
    notices.show({ key: EXPORT_NOTICE, text: t`The file is ready, but it is not saved yet.`, actions });
  } else if (onSaved) onSaved(sent);
  else notices.show({ key: EXPORT_NOTICE, lasts: 'moment', text: sentText(sent, name) });
}

export function exportGames(games: readonly Game[], services: Services): void {
  void saveFile(backupName(), backupOf(games, services.settings.get()), services);
}

export async function exportRawEvents(id: string, services: Services): Promise<void> {
  try {
    await saveFile('gaps-raw-events.json', [JSON.stringify(await services.library.rawRecords(id), null, 1)], services);
  } catch {
    const text = t`The raw events could not be read, as storage is not answering.`;
    services.notices.show({ key: EXPORT_NOTICE, lasts: 'screen', tone: 'warning', text });
  }
}

export async function exportBackup(services: Services): Promise<void> {
  const { library, table, settings, notices } = services;
  const isUnderWay = notices.get().some(({ key, progress }) => key === EXPORT_NOTICE && progress !== undefined);
  if (isUnderWay) return;
  const onProgress = (progress: number) =>
    notices.show({ key: EXPORT_NOTICE, lasts: 'cause', text: t`Writing the backup…`, progress });
  onProgress(0);
  const puzzles = await services.puzzles().then(
    ({ logs }) => logs.get(),
    () => undefined,
  );
  const { content, games, incomplete, isPartial } = await writeBackup(library, {
    settings: settings.get(),
    onTable: table.current(),
    puzzles: [...(puzzles?.logs.values() ?? [])],
    onProgress,
  });
  const name = backupName();
  const warnings = [
    incomplete > 0 &&
      t`${plural(incomplete, { one: '# game', other: '# games' })} could not be read in full. History can export the raw events.`,
    isPartial && t`Storage is not answering, so this backup holds only what is in this tab.`,
    !isPartial && !puzzles?.isLoaded && t`Your earlier puzzles could not be read, so they are not in it.`,
  ].filter(Boolean);
  // The share sheet needs a fresh tap, which a long backup has outlived.
  const sendOn = async () =>
    notices.show({ key: EXPORT_NOTICE, lasts: 'moment', text: sentText(await sharing.shareFile(name, content), name) });
  await saveFile(name, content, services, (sent) => {
    const outcome =
      sent === 'downloaded'
        ? t`Backed up ${plural(games, { one: '# game', other: '# games' })} and your settings to ${name}.`
        : t`Backed up ${plural(games, { one: '# game', other: '# games' })} and your settings to the place you chose.`;
    notices.show({
      key: EXPORT_NOTICE,
      lasts: 'screen',
      text: [outcome, ...(puzzles?.logs.size ? [t`It has your puzzle progress too.`] : []), ...warnings].join(' '),
      tone: warnings.length > 0 ? 'warning' : undefined,
      actions: sent === 'downloaded' && sharing.hasShareSheet() ? [{ label: t`Share`, run: sendOn }] : [],
    });
  });
}
