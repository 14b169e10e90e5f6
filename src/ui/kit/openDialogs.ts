import { observable } from '../../library/observable.ts';

/** How many dialogs cover the screen. It stands apart from `Dialog`, which the first board does not need. */
export const openDialogs = observable(0);
