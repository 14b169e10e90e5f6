import { generator } from '../rules/index.ts';
import { type Board, cardMoved, cellFilled, cellLeft, MAX_DEPTH } from './board.ts';

/** The most positions that one search can hold. They fill about 55 MB. */
export const MAX_POSITIONS = 1_200_000;
export const NO_NODE = 0;
export const ROOT = 1;

// A node is six words. It holds no board, only the moves from its parent.
const KEY_LOW = 0;
const KEY_HIGH = 1;
const PARENT = 2;
const FIRST_MOVE = 3;
/** Sleeping gaps, gaps to try << 4, moves from the root << 8, nodes from the root << 20. */
const FACTS = 4;
/** The next node of the frontier, under what the moves from the root have gained. */
const LINK = 5;
const WORDS = 6;

// A slot of the hash table is a node's number under the top bits of its key, which spare most visits to the node.
const NODE_BITS = 0x1fffff;
const MOST_SLOTS = NODE_BITS + 1;
/** Room for the children of one node and their moves, so that only the search loop has to ask `isFull`. */
const SPARE = 8192;

let sharedSlots: Int32Array | undefined;
/** One search runs at a time, so every kind uses the same memory for its hash table. */
export const hashSlots = (): Int32Array => (sharedSlots ??= new Int32Array(MOST_SLOTS));

/** Two words for each card in each cell. */
const KEYS = Int32Array.from({ length: 64 * 64 * 2 }, generator(1, 0));
/** The moves of a pooled board do not tell what its column 1 holds, so that is hashed apart. */
const KEYS_PAST_FIRST_COLUMN = KEYS.map((key, index) => (((index >> 1) & 15) === 1 ? 0 : key));

/**
 * The positions found by one search, each once, known by a 64-bit Zobrist key. A proof fails only if two keys collide,
 * and for the largest search the chance of that is less than one in ten million.
 */
export class Tree {
  size = 0;
  private readonly nodes = new Int32Array((MAX_POSITIONS + SPARE) * WORDS);
  private readonly moves = new Uint16Array(MAX_POSITIONS * 5 + SPARE);
  private readonly slots = hashSlots();
  private keys = KEYS;
  /** The nodes from the root to the one that the board shows. */
  private readonly path = new Int32Array(MAX_DEPTH);
  private level = 0;
  private movesUsed = 0;
  private slotMask = 0;

  clear({ isPooled }: Board): void {
    this.keys = isPooled ? KEYS_PAST_FIRST_COLUMN : KEYS;
    this.size = ROOT + 1;
    this.level = this.movesUsed = 0;
    this.path[0] = ROOT;
    this.nodes.fill(0, 0, this.size * WORDS);
    this.nodes[ROOT * WORDS + FACTS] = 15 << 4;
    this.rehash(1024);
  }

  isFull(): boolean {
    return this.size >= MAX_POSITIONS || this.movesUsed >= this.moves.length - SPARE;
  }

  sleeping(node: number): number {
    return this.nodes[node * WORDS + FACTS] & 15;
  }

  gapsToTry(node: number): number {
    return (this.nodes[node * WORDS + FACTS] >> 4) & 15;
  }

  levelOf(node: number): number {
    return this.nodes[node * WORDS + FACTS] >>> 20;
  }

  link(node: number): number {
    return this.nodes[node * WORDS + LINK] & NODE_BITS;
  }

  gained(node: number): number {
    return this.nodes[node * WORDS + LINK] >> 21;
  }

  setLink(node: number, next: number): void {
    this.nodes[node * WORDS + LINK] = (this.gained(node) << 21) | next;
  }

  /** Brings the board to a node, by way of the last ancestor it shares with the node shown before. */
  show(board: Board, node: number): void {
    const { nodes, path, moves } = this;
    const target = this.levelOf(node);
    let level = target;
    for (let at = node; level > this.level || path[level] !== at; at = nodes[at * WORDS + PARENT]) path[level--] = at;
    board.undoTo(this.depthOf(path[level]));
    while (level < target) {
      const step = path[++level];
      const depth = this.depthOf(step);
      for (let i = nodes[step * WORDS + FIRST_MOVE]; board.depth < depth; i++) {
        board.play(cardMoved(moves[i]), cellFilled(moves[i]));
      }
    }
    this.level = target;
  }

  /**
   * Adds the board, which is some moves past `parent`. A known position gives NO_NODE, unless a gap that slept there
   * is awake now: then it gets a new node that tries only those gaps.
   */
  add(board: Board, parent: number, sleeping: number, gained: number): number {
    const { nodes, slots, keys, slotMask } = this;
    const { history, depth } = board;
    const parentDepth = this.depthOf(parent);
    let low = nodes[parent * WORDS + KEY_LOW];
    let high = nodes[parent * WORDS + KEY_HIGH];
    for (let i = parentDepth; i < depth; i++) {
      const to = (cardMoved(history[i]) * 64 + cellFilled(history[i])) * 2;
      const from = (cardMoved(history[i]) * 64 + cellLeft(history[i])) * 2;
      low ^= keys[to] ^ keys[from];
      high ^= keys[to + 1] ^ keys[from + 1];
    }
    const [before, after] = [board.firstColumnAt(parentDepth), board.firstColumnAt(depth)];
    for (let row = 0; before !== after && row < 4; row++) {
      const from = (((before >> (row * 6)) & 63) * 64 + row * 16 + 1) * 2;
      const to = (((after >> (row * 6)) & 63) * 64 + row * 16 + 1) * 2;
      low ^= KEYS[to] ^ KEYS[from];
      high ^= KEYS[to + 1] ^ KEYS[from + 1];
    }
    let gapFacts = sleeping | (15 << 4);
    let slot = low & slotMask;
    for (; slots[slot] !== 0; slot = (slot + 1) & slotMask) {
      if (((slots[slot] ^ high) & ~NODE_BITS) !== 0) continue;
      const known = slots[slot] & NODE_BITS;
      if (nodes[known * WORDS + KEY_LOW] !== low || nodes[known * WORDS + KEY_HIGH] !== high) continue;
      const slept = this.sleeping(known);
      if ((slept & ~sleeping) === 0) return NO_NODE;
      gapFacts = (slept & sleeping) | ((slept & ~sleeping) << 4);
      break;
    }
    const node = this.size++;
    const at = node * WORDS;
    slots[slot] = (high & ~NODE_BITS) | node;
    nodes[at + KEY_LOW] = low;
    nodes[at + KEY_HIGH] = high;
    nodes[at + PARENT] = parent;
    nodes[at + LINK] = gained << 21;
    nodes[at + FIRST_MOVE] = this.movesUsed;
    nodes[at + FACTS] = gapFacts | (depth << 8) | ((this.levelOf(parent) + 1) << 20);
    for (let i = parentDepth; i < depth; i++) this.moves[this.movesUsed++] = history[i];
    if (node * 2 > slotMask && slotMask < NODE_BITS) this.rehash(Math.min((slotMask + 1) * 4, MOST_SLOTS));
    return node;
  }

  private depthOf(node: number): number {
    return (this.nodes[node * WORDS + FACTS] >> 8) & (MAX_DEPTH - 1);
  }

  /** The table starts small, so that a short search stays in the processor's cache and has little to clear. */
  private rehash(slotCount: number): void {
    const { nodes, slots } = this;
    const mask = slotCount - 1;
    this.slotMask = mask;
    slots.fill(0, 0, slotCount);
    // Newest first: of two nodes for one position, a look-up must meet the later one.
    for (let node = this.size - 1; node >= ROOT; node--) {
      let slot = nodes[node * WORDS + KEY_LOW] & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (nodes[node * WORDS + KEY_HIGH] & ~NODE_BITS) | node;
    }
  }
}
