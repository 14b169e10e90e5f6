export * from './choiceTimes.ts';
export * from './decide.ts';
export * from './events.ts';
export {
  /** @public The docs name it. */
  evolve,
  startGame,
} from './evolve.ts';
export * from './fold.ts';
export * from './game.ts';
export * from './guidance.ts';
export * from './hash.ts';
export * from './languages.ts';
export * from './largeAndSimple.ts';
export * from './notes.ts';
export * from './playerName.ts';
export * from './result.ts';
export * from './runGrowth.ts';
export * from './settings.ts';
export * from './summarize.ts';
export * from './summary.ts';
