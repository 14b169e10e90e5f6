// What the table shows only now and then, and so loads after the first board.

export { coachOf } from '../coach/coachOf.ts';
export { coachRemarkOf } from '../coach/coachRemark.ts';
export { Meter } from '../coach/Meter.tsx';
export { Tutor } from '../coach/Tutor.tsx';
export { TableStatus } from './TableStatus.tsx';

/** An import brings the names of its files with it, which the first board can do without. */
export const importDialogs = () => import('../dialogs/TableDialog.tsx');
