// What the table shows only now and then, and so loads after the first board.

export { coachOf } from '../features/hints/coachOf.ts';
export { coachRemarkOf } from '../features/hints/coachRemark.ts';
export { Meter } from '../features/hints/Meter.tsx';
export { Warnings } from '../features/hints/Warnings.tsx';
export { TableStatus } from './TableStatus.tsx';

/** An import brings the names of its files with it, which the first board can do without. */
export const importDialogs = () => import('./TableDialog.tsx');
