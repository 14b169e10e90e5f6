import { cards, daily, lesson, statistics } from '../kit/icons.ts';

export const PLACE_ICONS = { table: cards, daily, learn: lesson, progress: statistics };
