// The package ships no types. These are the parts in use.
declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    palette?: Palette;
    /** Milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
    colorDepth?: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };

  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
}
