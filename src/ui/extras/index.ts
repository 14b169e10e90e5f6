// What the table shows only now and then, and so loads after the first board.

export { coachOf } from '../coach/coachOf.ts';
export { coachRemarkOf } from '../coach/coachRemark.ts';
export { Meter } from '../coach/Meter.tsx';
export { Tutor } from '../coach/Tutor.tsx';
export { TableStatus } from './TableStatus.tsx';
