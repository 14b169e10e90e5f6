import { NO_NODE, type Tree } from './tree.ts';

export const PRIORITIES = 1024;
export const MOST_LANES = 12;
/** Nodes taken in a row tend to be near each other, which spares moves on the board. */
const NODES_PER_TURN = 64;

/**
 * The nodes waiting to be searched, in lanes that take turns. A lane has a stack for each priority, linked through
 * the tree.
 */
export class Frontier {
  private readonly tree: Tree;
  private readonly stacks = new Int32Array(MOST_LANES * PRIORITIES);
  /** The highest priority that waits in each lane, or -1. */
  private highest = new Int32Array(0);
  private size = 0;
  private lane = 0;
  private leftInTurn = NODES_PER_TURN;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  clear(lanes: number): void {
    this.stacks.fill(NO_NODE, 0, lanes * PRIORITIES);
    this.highest = new Int32Array(lanes).fill(-1);
    this.size = this.lane = 0;
    this.leftInTurn = NODES_PER_TURN;
  }

  push(node: number, lane: number, priority: number): void {
    const stack = lane * PRIORITIES + priority;
    this.tree.setLink(node, this.stacks[stack]);
    this.stacks[stack] = node;
    this.size++;
    if (priority > this.highest[lane]) this.highest[lane] = priority;
  }

  isEmpty(): boolean {
    return this.size === 0;
  }

  /** Only after `isEmpty` has said no. */
  pop(): number {
    const { stacks, highest } = this;
    while (this.leftInTurn === 0 || highest[this.lane] < 0) {
      this.lane = (this.lane + 1) % highest.length;
      this.leftInTurn = NODES_PER_TURN;
    }
    this.leftInTurn--;
    this.size--;
    const first = this.lane * PRIORITIES;
    let priority = highest[this.lane];
    const node = stacks[first + priority];
    stacks[first + priority] = this.tree.link(node);
    while (priority >= 0 && stacks[first + priority] === NO_NODE) priority--;
    highest[this.lane] = priority;
    return node;
  }
}
