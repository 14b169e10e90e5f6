import { PRESETS, type Preset } from '../../src/rules/index.ts';
import type { Program } from './program.ts';

export interface Setup {
  /** The built `gaps solve`. */
  readonly ours: Program;
  readonly other: Program | undefined;
  readonly presets: readonly Preset[];
  /** A sample's deal numbers: `usual` of them, unless the flags say otherwise. */
  readonly deals: (usual: number) => number[];
}

/** Habits and accuracy are measured only where a gap fills from one side. */
export const isOneSided = (preset: Preset): boolean => !('fill' in PRESETS[preset]);
