import { openLibrary } from '../store/index.ts';

export const library = openLibrary();

// The database takes as long to open as the rest of the bundle takes to run. A failure is met again by the next read.
library.currentId().catch(() => {});
