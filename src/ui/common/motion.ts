import type { Settings } from '../../game/index.ts';

// theme.css has the same factors, as `--pace`.
const SCALES = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };

/** How much longer than usual motion takes: 0 when there is to be none. */
export const motionScale = (speed: Settings['speed']): number =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SCALES[speed];
