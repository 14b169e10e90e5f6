import { observable } from '../../library/observable.ts';
import type { Services } from '../../play/services.ts';
import { part, withPart } from '../../ui/parts.ts';
import type { DialogName } from './dialogProps.ts';

/** The table shows more as soon as these have loaded. */
export const loadedExtras = observable<typeof import('../../app/index.ts') | undefined>(undefined);
export const EXTRAS = part(() => import('../../app/index.ts'), loadedExtras.set);
/** The menu can set the coach playing, so the extras come first. */
export const DIALOGS = part(() => EXTRAS.load().then(({ importDialogs }) => importDialogs()));

/** The dialog over the table. It is set only once its code has loaded. */
export const tableDialog = observable<DialogName | null>(null);

export const openDialog = (name: DialogName, services: Services): void =>
  withPart(DIALOGS, services, () => tableDialog.set(name));

/** The coach is asked only once its words are there. */
export const askCoach = (type: 'HINT' | 'FINISH', services: Services): void =>
  withPart(EXTRAS, services, ({ coachOf }) => coachOf(services).send({ type }));
