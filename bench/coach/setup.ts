import type { Preset } from '../../src/rules/index.ts';
import type { Program } from './program.ts';

export interface Setup {
  /** The built `gaps solve`. */
  readonly ours: Program;
  readonly other: Program | undefined;
  readonly presets: readonly Preset[];
  /** A sample's deal numbers: `usual` of them, unless the flags say otherwise. */
  readonly deals: (usual: number) => number[];
}
