import { NO_NODE, type Tree } from './tree.ts';

export const PRIORITIES = 1024;

/** The nodes waiting to be searched: a stack for each priority, linked through the tree. */
export class Frontier {
  private readonly tree: Tree;
  private readonly stacks = new Int32Array(PRIORITIES);
  private highest = -1;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  push(node: number, priority: number): void {
    this.tree.setLink(node, this.stacks[priority]);
    this.stacks[priority] = node;
    if (priority > this.highest) this.highest = priority;
  }

  isEmpty(): boolean {
    while (this.highest >= 0 && this.stacks[this.highest] === NO_NODE) this.highest--;
    return this.highest < 0;
  }

  /** Only after `isEmpty` has said no. */
  pop(): number {
    const node = this.stacks[this.highest];
    this.stacks[this.highest] = this.tree.link(node);
    return node;
  }
}
