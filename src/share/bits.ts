// Numbers in a string of 0s and 1s.

export const toBits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** The fewest bits that tell choices apart. Even a single one takes a bit, so that the bits say where a line stops. */
export const widthFor = (choices: readonly unknown[]): number => Math.max(1, 32 - Math.clz32(choices.length - 1));

export class BitReader {
  private taken = 0;
  private readonly bits: string;

  constructor(bits: string) {
    this.bits = bits;
  }

  hasMore(): boolean {
    return this.taken < this.bits.length;
  }

  /** Past the end it gives NaN. */
  take(width: number): number {
    this.taken += width;
    const { bits, taken } = this;
    return taken > bits.length ? Number.NaN : Number.parseInt(bits.slice(taken - width, taken), 2);
  }

  choose<Choice>(choices: readonly Choice[]): Choice | undefined {
    return choices[this.take(widthFor(choices))];
  }
}
