import { t } from '@lingui/core/macro';
import type { Library } from '../../library/library.ts';
import type { Unopenable } from '../../library/store.ts';
import { update } from '../../platform/updates.ts';
import type { Table } from '../../play/table.ts';
import type { Action } from '../kit/buttons.tsx';
import { exportRawEvents } from '../sharing/files.ts';

// What is said of a stored game that does not open whole, and what can still be done, on any screen.

export const damagedText = (): string =>
  t`Part of this game’s record is damaged. It opened as far as it could be read.`;

export const unopenableText = (status: Unopenable): string =>
  status === 'newer'
    ? t`A game was saved by a newer version of Gaps. It is untouched: update to open it.`
    : t`A game’s record is too damaged to open. Your other games are safe.`;

export const missingText = (): string =>
  t`This game is not in this browser. It may have been deleted, or played on another device.`;

export const updateAction = (table: Table): Action => ({ label: t`Update`, run: () => update(table) });

export const exportRawAction = (library: Library, id: string): Action => ({
  label: t`Export its record`,
  run: () => exportRawEvents(library, id),
});
