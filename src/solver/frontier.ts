import { NO_NODE, type Tree } from './tree.ts';

export const PRIORITIES = 1024;
/** Nodes taken in a row tend to be near each other, which spares moves on the board. */
const NODES_PER_TURN = 64;

/**
 * The nodes waiting to be searched, in lanes that take turns. A lane has a stack for each priority, linked through
 * the tree.
 */
export class Frontier {
  private readonly tree: Tree;
  private readonly stacks: Int32Array;
  /** The highest priority that waits in each lane, or -1. */
  private readonly highest: Int32Array;
  private size = 0;
  private lane = 0;
  private leftInTurn = NODES_PER_TURN;

  constructor(tree: Tree, lanes: number) {
    this.tree = tree;
    this.stacks = new Int32Array(lanes * PRIORITIES);
    this.highest = new Int32Array(lanes).fill(-1);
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
