export * from './events.ts';
export * from './puzzle.ts';
