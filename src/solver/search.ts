import type { Verdict } from '../rules/index.ts';
import {
  ANY_ACE,
  ANY_TWO,
  type Board,
  cardMoved,
  cellFilled,
  cellLeft,
  MAX_DEPTH,
  offersChoice,
  twoBit,
} from './board.ts';
import type { Endings } from './endings.ts';
import { Frontier } from './frontier.ts';
import type { Ordering } from './ordering.ts';
import { ALL_CELLS, longestRuns, spread, WIDE_OPEN } from './reach.ts';
import { asSlots, inColumnOrder, placeAmong, sleepingAfter } from './sleep.ts';
import { NO_NODE, ROOT, Tree } from './tree.ts';
import type { Work } from './work.ts';

export interface Limits {
  readonly positions: number;
  /** By `performance.now()`. */
  readonly deadline: number;
}

/** Leaves the history room for the moves that may be forced after a node, which are at most 312, and for a finish. */
const DEEPEST_NODE = MAX_DEPTH - 400;

const VISITS_BETWEEN_PAUSES = 256;

const USELESS = 0;
const MAY_END_BETTER = 1;
const MAY_WIN = 2;

function createMemory() {
  const tree = new Tree();
  return { tree, hopeful: new Frontier(tree), hopeless: new Frontier(tree) };
}

let memory: ReturnType<typeof createMemory> | undefined;

/**
 * A best-first search of one round, on a pooled board if its 2s are free. Searches share their memory, so making one
 * ends the one before.
 */
export class Search {
  private readonly board: Board;
  private readonly endings: Endings;
  private readonly mayStopAnywhere: boolean;
  private readonly ordering: Ordering;
  private readonly tree: Tree;
  private readonly hopeful: Frontier;
  /** Nodes that cannot win but may lead to a better ending. */
  private readonly hopeless: Frontier;
  private readonly precedence = new Uint8Array(4);
  private readonly order = new Uint8Array(4);
  private skippedDeepNode = false;

  constructor(board: Board, endings: Endings, mayStopAnywhere: boolean, ordering: Ordering) {
    memory ??= createMemory();
    this.tree = memory.tree;
    this.board = board;
    this.endings = endings;
    this.mayStopAnywhere = mayStopAnywhere;
    this.ordering = ordering;
    this.hopeful = memory.hopeful;
    this.hopeless = memory.hopeless;
    this.hopeful.clear(ordering.lanes);
    this.hopeless.clear(ordering.lanes);
    this.tree.clear(board);
    this.hopeful.push(ROOT, 0, 0);
  }

  get positions(): number {
    return this.tree.size;
  }

  /** A winning line goes to the endings like any other. */
  *seekWin(limits: Limits): Work<Verdict> {
    const exhausted = yield* this.drain(this.hopeful, limits);
    if (this.endings.hasWin()) return 'win';
    return exhausted ? 'no-win' : 'unknown';
  }

  /** Searches what `seekWin` set aside, and tells whether it got to the end of that. */
  seekEndings(limits: Limits): Work<boolean> {
    return this.drain(this.hopeless, limits);
  }

  private *drain(frontier: Frontier, { positions, deadline }: Limits): Work<boolean> {
    while (this.visitSome(frontier, positions) && performance.now() < deadline) yield;
    return frontier.isEmpty() && !this.skippedDeepNode;
  }

  /** Tells whether there may be more to do. */
  private visitSome(frontier: Frontier, positions: number): boolean {
    const { tree, board } = this;
    for (let visits = 0; visits < VISITS_BETWEEN_PAUSES; visits++) {
      if (frontier.isEmpty() || this.endings.hasWin() || tree.size >= positions || tree.isFull()) return false;
      const node = frontier.pop();
      tree.show(board, node);
      const sleeping = asSlots(board, tree.sleeping(node));
      if (board.depth > DEEPEST_NODE) this.skippedDeepNode = true;
      else if (this.belongsIn(frontier, node, sleeping)) this.expand(frontier, node, sleeping);
    }
    return true;
  }

  private outlook(sleeping: number, cellLimit: number): number {
    const neverWoken = spread(this.board, sleeping, cellLimit);
    if (neverWoken === WIDE_OPEN) return MAY_WIN;
    // A gap that sleeps for good always has a move left, so no line from here wins or gets stuck.
    if (neverWoken !== 0 && !this.mayStopAnywhere) return USELESS;
    const longest = longestRuns(this.board);
    if (neverWoken === 0 && longest === this.endings.winningKey) return MAY_WIN;
    return this.endings.couldGainBelow(longest) ? MAY_END_BETTER : USELESS;
  }

  /** Drops a node that can lead to nothing of use, and sets aside one that cannot win. */
  private belongsIn(frontier: Frontier, node: number, sleeping: number): boolean {
    const { board, tree } = this;
    if (frontier === this.hopeless) return this.outlook(sleeping, ALL_CELLS) !== USELESS;
    if (tree.levelOf(node) % this.ordering.wholeAnalysisEvery !== 0) return true;
    const outlook = this.outlook(sleeping, board.cardsOutOfRuns());
    if (outlook === MAY_END_BETTER) this.enqueue(this.hopeless, node, sleeping);
    return outlook === MAY_WIN;
  }

  /** The order of the gaps depends only on the position, so two lines to it tend to agree on which of them sleep. */
  private expand(frontier: Frontier, node: number, sleeping: number): void {
    const { board, precedence, order } = this;
    const toTry = board.liveGaps() & ~sleeping & asSlots(board, this.tree.gapsToTry(node));
    for (let slot = 0; slot < 4; slot++) {
      const gap = board.gaps[slot];
      precedence[slot] = (toTry >> slot) & 1 ? this.ordering.promiseOf(board, gap) * 64 + gap : gap;
    }
    for (let slot = 0; slot < 4; slot++) order[placeAmong(precedence, slot)] = slot;
    let asleep = sleeping;
    for (let place = 3; place >= 0; place--) {
      const slot = order[place];
      if (!(((toTry & ~asleep) >> slot) & 1)) continue;
      const gap = board.gaps[slot];
      const left = board.cells[gap - 1];
      if (left === ANY_ACE) {
        for (let two = 2; two < 64; two += 16)
          if (board.twoCanMove(two)) this.tryMove(frontier, node, asleep, two, gap);
      } else if (left === ANY_TWO) {
        for (let three = 3; three < 64; three += 16)
          if (board.unpinned & twoBit(three)) this.tryMove(frontier, node, asleep, three, gap);
      } else this.tryMove(frontier, node, asleep, left + 1, gap);
      asleep |= left === ANY_ACE && board.isPooled ? board.firstColumnGaps() : 1 << slot;
    }
  }

  /** Plays a move, and every move that is then the only one awake, and stores the position where there is a choice. */
  private tryMove(frontier: Frontier, node: number, sleeping: number, card: number, to: number): void {
    const { board } = this;
    const { depth } = board;
    let asleep = this.play(sleeping, card, to);
    let awake = board.liveGaps() & ~asleep;
    while (awake !== 0 && (awake & (awake - 1)) === 0) {
      const gap = board.gaps[31 - Math.clz32(awake)];
      if (offersChoice(board.cells[gap - 1])) break;
      asleep = this.play(asleep, board.cells[gap - 1] + 1, gap);
      awake = board.liveGaps() & ~asleep;
    }
    if (awake !== 0) this.store(frontier, node, asleep, depth);
    else if (asleep === 0) this.endings.offer(board);
    board.undoTo(depth);
  }

  private store(frontier: Frontier, parent: number, sleeping: number, parentDepth: number): void {
    const { board, tree } = this;
    const outlook = this.outlook(sleeping, this.ordering.quickAnalysisCells);
    if (outlook === USELESS) return;
    const gained = tree.gained(parent) + this.ordering.gainSince(board, parentDepth);
    const ordered = inColumnOrder(board, sleeping);
    const node = tree.add(board, parent, ordered, gained);
    if (node === NO_NODE) return;
    // A position met before may be stored with more gaps awake than the outlook allowed for.
    const cannotWin = outlook === MAY_END_BETTER && tree.sleeping(node) === ordered;
    this.enqueue(cannotWin ? this.hopeless : frontier, node, sleeping);
  }

  private enqueue(frontier: Frontier, node: number, sleeping: number): void {
    const { board, ordering } = this;
    frontier.push(node, ordering.laneOf(board), ordering.priorityOf(board, sleeping, this.tree.gained(node)));
  }

  private play(sleeping: number, card: number, to: number): number {
    const { board } = this;
    const asleep = sleepingAfter(board, sleeping, card, to);
    board.play(card, to);
    if (this.mayStopAnywhere && mayChangeRuns(board.history[board.depth - 1])) this.endings.offer(board);
    return asleep;
  }
}

const mayChangeRuns = (move: number): boolean =>
  (cardMoved(move) & 15) === (cellFilled(move) & 15) + 1 || (cellLeft(move) & 15) === 1;
