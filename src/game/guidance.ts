import type { Settings } from './settings.ts';

// Guidance is no setting of its own. It sets the marks on the board, each of which can still be changed alone.
// It leaves the coach's chance and warnings as they are, as those count as hints.

const LEVELS = ['none', 'some', 'all'] as const;

export type Guidance = (typeof LEVELS)[number];

export function guidance(level: Guidance) {
  const [some, all] = [level !== 'none', level === 'all'];
  return {
    showWanted: some,
    markMovable: some,
    markRuns: some,
    markNeighbours: some,
    previewChain: some,
    warnDeadGaps: all,
    linkSequences: all,
  };
}

/** There is none for a mix of the player's own. */
export const guidanceOf = (settings: Settings): Guidance | undefined =>
  LEVELS.find((level) =>
    Object.entries(guidance(level)).every(([name, isOn]) => settings[name as keyof Settings] === isOn),
  );
