// What the table shows only now and then, and so loads after the first board.

export { Confetti } from './Confetti.tsx';
export { coachRemarkOf } from './coachRemark.ts';
export { Meter } from './Meter.tsx';
