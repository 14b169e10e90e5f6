import { observable } from '../../library/observable.ts';
import type { Services } from '../../play/services.ts';
import type { DialogName } from '../dialogs/dialogProps.ts';
import { part, withPart } from '../shell/parts.ts';

export const EXTRAS = part(() => import('../extras/index.ts'));
export const DIALOGS = part(() => import('../dialogs/TableDialog.tsx'));

/** The dialog over the table. It is set only once its code has loaded. */
export const tableDialog = observable<DialogName | null>(null);

export const openDialog = (name: DialogName, services: Services): void =>
  withPart(DIALOGS, services, () => tableDialog.set(name));
