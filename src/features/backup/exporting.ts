import { plural, t } from '@lingui/core/macro';
import { settings } from '../../platform/settings.ts';
import { sharing } from '../../platform/sharing.ts';
import type { Owners } from '../../play/choosing.ts';
import type { PuzzleLogs } from '../../play/puzzleLogs.ts';
import { notices } from '../../ui/notices/notices.ts';
import { backupName, EXPORT_NOTICE, saveFile, sentText } from '../../ui/sharing/files.ts';
import { writeBackup } from './model/backup.ts';

/** All that a backup is written from, and restored to. */
export interface Stores extends Owners {
  readonly puzzleLogs: PuzzleLogs;
}

export async function exportBackup({ table, library, puzzleLogs }: Stores): Promise<void> {
  const isUnderWay = notices.get().some(({ key, progress }) => key === EXPORT_NOTICE && progress !== undefined);
  if (isUnderWay) return;
  const onProgress = (progress: number) =>
    notices.show({ key: EXPORT_NOTICE, lasts: 'cause', text: t`Writing the backup…`, progress });
  onProgress(0);
  await puzzleLogs.load();
  const puzzles = puzzleLogs.get();
  const { content, games, incomplete, isPartial } = await writeBackup(library, {
    settings: settings.get(),
    onTable: table.current(),
    puzzles: [...puzzles.logs.values()],
    onProgress,
  });
  const name = backupName();
  const warnings = [
    incomplete > 0 &&
      t`${plural(incomplete, { one: '# game', other: '# games' })} could not be read in full. History can export the raw events.`,
    isPartial && t`Storage is not answering, so this backup holds only what is in this tab.`,
    !isPartial && !puzzles.isLoaded && t`Your earlier puzzles could not be read, so they are not in it.`,
  ].filter(Boolean);
  // The share sheet needs a fresh tap, which a long backup has outlived.
  const sendOn = async () =>
    notices.show({ key: EXPORT_NOTICE, lasts: 'moment', text: sentText(await sharing.shareFile(name, content), name) });
  await saveFile(name, content, (sent) => {
    const outcome =
      sent === 'downloaded'
        ? t`Backed up ${plural(games, { one: '# game', other: '# games' })} and your settings to ${name}.`
        : t`Backed up ${plural(games, { one: '# game', other: '# games' })} and your settings to the place you chose.`;
    notices.show({
      key: EXPORT_NOTICE,
      lasts: 'screen',
      text: [outcome, ...(puzzles.logs.size ? [t`It has your puzzle progress too.`] : []), ...warnings].join(' '),
      tone: warnings.length > 0 ? 'warning' : undefined,
      actions: sent === 'downloaded' && sharing.hasShareSheet() ? [{ label: t`Share`, run: sendOn }] : [],
    });
  });
}
