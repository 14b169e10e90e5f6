import { openLibrary } from '../store/index.ts';

export const library = openLibrary();

// Asks for the database before the rest of the bundle runs. A failure is met again by the next read.
library.currentId().catch(() => {});
