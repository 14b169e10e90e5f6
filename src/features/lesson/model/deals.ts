import { PRESETS, type Setup, sameSetup } from '../../../rules/index.ts';

/** The game that teaches the rules. Whatever is played, it needs its one shuffle, and is won. */
export const LESSON: Setup = { deal: 224146, rules: PRESETS.mini };

/** The full game that follows it. Moves made at random win it more often than not. */
export const FIRST_FULL_GAME: Setup = { deal: 18625, rules: PRESETS.gaps };

export const isLesson = (setup: Setup): boolean => sameSetup(setup, LESSON);
