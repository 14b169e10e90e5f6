import { plural, t } from '@lingui/core/macro';
import { number } from '../../text/format.ts';
import { go, href } from '../../ui/navigation/addresses.ts';
import { notices } from '../../ui/notices/notices.ts';
import { type ImportProgress, importGuard } from './importGuard.ts';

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

export async function reportInterruptedImport(): Promise<void> {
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
