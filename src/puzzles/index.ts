export * from './attempt.ts';
export * from './events.ts';
export * from './goal.ts';
export * from './lessons.ts';
export * from './mistakes.ts';
export * from './puzzle.ts';
export * from './rating.ts';
