// Numbers in a string of 0s and 1s.

export const toBits = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** The fewest bits that tell choices apart. Even a single one takes a bit, so that the bits say where a line stops. */
export const widthFor = (choices: readonly unknown[]): number => Math.max(1, 32 - Math.clz32(choices.length - 1));

/** A whole number of any size, in Exp-Golomb code: one below `2 ** order` takes `order + 1` bits. */
export function numberToBits(value: number, order: number): string {
  const bits = (value + 2 ** order).toString(2);
  return '0'.repeat(bits.length - order - 1) + bits;
}

export const signedToBits = (value: number, order: number): string =>
  numberToBits(Math.abs(value), order) + (value < 0 ? '1' : '0');

const LENGTH_ORDER = 4;

/** Its length in bytes, and then its UTF-8. */
export function textToBits(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => toBits(byte, 8));
  return numberToBits(bytes.length, LENGTH_ORDER) + bytes.join('');
}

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

  takeNumber(order: number): number {
    let zeros = 0;
    while (this.bits[this.taken + zeros] === '0') zeros++;
    return this.take(2 * zeros + order + 1) - 2 ** order;
  }

  takeSigned(order: number): number {
    const size = this.takeNumber(order);
    return size * (1 - 2 * this.take(1));
  }

  takeText(): string {
    const length = this.takeNumber(LENGTH_ORDER);
    const bytes: number[] = [];
    while (bytes.length < length && this.hasMore()) bytes.push(this.take(8));
    return new TextDecoder().decode(Uint8Array.from(bytes));
  }
}
