import { plural, t } from '@lingui/core/macro';
import { type Sent, sharing } from '../../platform/sharing.ts';
import { notices } from '../../ui/notices/notices.ts';
import { backupName, EXPORT_NOTICE, saveFile, sentText } from '../../ui/sharing/files.ts';
import { type Stores, writeBackup } from './model/backup.ts';

function outcomeText(sent: Sent, games: number, name: string): string {
  // What is on the clipboard is no backup yet.
  if (sent === 'copied') return t`Copied, but not saved yet. Paste it into a note, or into Gaps in your own browser.`;
  return sent === 'downloaded'
    ? t`Backed up ${plural(games, { one: '# game', other: '# games' })} and your settings to ${name}.`
    : t`Backed up ${plural(games, { one: '# game', other: '# games' })} and your settings to the place you chose.`;
}

export async function exportBackup(stores: Stores): Promise<void> {
  const isUnderWay = notices.get().some(({ key, progress }) => key === EXPORT_NOTICE && progress !== undefined);
  if (isUnderWay) return;
  const onProgress = (progress: number) =>
    notices.show({ key: EXPORT_NOTICE, lasts: 'cause', text: t`Writing the backup…`, progress });
  const { content, games, incomplete, isPartial, hasPuzzles, lacksPuzzles } = await writeBackup(stores, onProgress);
  const name = backupName();
  const warnings = [
    incomplete > 0 &&
      t`${plural(incomplete, { one: '# game', other: '# games' })} could not be read in full. What is left can be exported from Progress.`,
    isPartial && t`Storage is not answering, so this backup holds only what is in this tab.`,
    !isPartial && lacksPuzzles && t`Your earlier puzzles could not be read, so they are not in it.`,
  ].filter(Boolean);
  // The share sheet needs a fresh tap, which a long backup has outlived.
  const sendOn = async () =>
    notices.show({ key: EXPORT_NOTICE, lasts: 'moment', text: sentText(await sharing.shareFile(name, content), name) });
  await saveFile(name, content, (sent) => {
    const outcome = outcomeText(sent, games, name);
    notices.show({
      key: EXPORT_NOTICE,
      lasts: 'screen',
      text: [outcome, ...(hasPuzzles ? [t`It has your puzzle progress too.`] : []), ...warnings].join(' '),
      tone: warnings.length > 0 ? 'warning' : undefined,
      actions: sent === 'downloaded' && sharing.hasShareSheet() ? [{ label: t`Share`, run: sendOn }] : [],
    });
  });
}
