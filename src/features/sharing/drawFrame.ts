import {
  ACE,
  type Card,
  type Cell,
  cardOf,
  columnOf,
  GAP,
  isInRun,
  type Position,
  ROWS,
  rankName,
  rowOf,
  shapeOf,
  suitOf,
} from '../../rules/index.ts';
import { SUIT_SIZE, suitPath } from '../../ui/kit/Suit.tsx';

// One picture of a replay. It stands upright, with each row as a column, as that gives a phone the largest cards.

export const INKS = {
  felt: '#1b6b52',
  hole: '#124d3b',
  paper: '#fffdf7',
  run: '#b3924a',
  black: '#161b1e',
  red: '#b81d1a',
  gold: '#ffd166',
};

export const WIDTH = 480;
const MARGIN = 8;
const HEADER = 74;
const CELL_WIDTH = (WIDTH - 2 * MARGIN) / ROWS.length;
const INSET = 3;
const RUN_EDGE = 6;
const FONT = 'system-ui, "Segoe UI", Roboto, sans-serif';

const placesIn = ({ rules, rowSuits }: Position) => shapeOf(rules).columns + (rowSuits ? 1 : 0);
const cellHeight = (position: Position) => Math.min(76, Math.floor(676 / placesIn(position)));

export const heightFor = (position: Position): number => HEADER + placesIn(position) * cellHeight(position) + MARGIN;

export interface Frame {
  readonly position: Position;
  readonly title: string;
  readonly caption: string;
  /** Where the last move started and ended. */
  readonly marked: readonly Cell[];
}

function drawFace(pen: CanvasRenderingContext2D, card: Card, x: number, y: number, size: number): void {
  const suit = suitOf(card);
  pen.fillStyle = suit === 1 || suit === 2 ? INKS.red : INKS.black;
  pen.font = `700 ${size}px ${FONT}`;
  pen.textAlign = 'right';
  pen.fillText(rankName(card), x + size * 0.12, y + size * 0.36, CELL_WIDTH / 2 - INSET);
  pen.save();
  pen.translate(x + size * 0.68, y);
  pen.scale((size * 0.85) / SUIT_SIZE, (size * 0.85) / SUIT_SIZE);
  pen.fill(new Path2D(suitPath(suit, 0, 0)));
  pen.restore();
}

export function drawFrame(pen: CanvasRenderingContext2D, { position, title, caption, marked }: Frame): void {
  const height = cellHeight(position);
  pen.fillStyle = INKS.felt;
  pen.fillRect(0, 0, WIDTH, heightFor(position));
  pen.textAlign = 'center';
  pen.fillStyle = INKS.paper;
  pen.font = `20px ${FONT}`;
  pen.fillText(title, WIDTH / 2, 28, WIDTH - 2 * MARGIN);
  pen.fillStyle = INKS.gold;
  pen.font = `700 26px ${FONT}`;
  pen.fillText(caption, WIDTH / 2, 61, WIDTH - 2 * MARGIN);

  function drawPlace(row: number, place: number, card: Card, hasEdge: boolean, isMarked: boolean) {
    const ground = card === GAP ? INKS.hole : INKS.paper;
    const [x, y] = [MARGIN + row * CELL_WIDTH, HEADER + place * height];
    const box = [x + INSET + 3, y + INSET + 3, CELL_WIDTH - 2 * INSET - 6, height - 2 * INSET - 6] as const;
    // A thick round stroke rounds the corners in the browsers that lack `roundRect`.
    pen.lineJoin = 'round';
    pen.lineWidth = isMarked ? 12 : 6;
    pen.strokeStyle = isMarked ? INKS.gold : ground;
    pen.strokeRect(...box);
    pen.fillStyle = isMarked && card > GAP ? INKS.gold : ground;
    pen.fillRect(...box);
    pen.fillStyle = INKS.run;
    if (hasEdge) pen.fillRect(x + INSET, y, RUN_EDGE, height);
    if (card > GAP) drawFace(pen, card, x + CELL_WIDTH / 2, y + height / 2, Math.min(44, height * 0.72));
  }

  const lane = position.rowSuits ? 1 : 0;
  for (const [row, suit] of position.rowSuits?.entries() ?? []) drawPlace(row, 0, cardOf(suit, ACE), true, false);
  position.cells.forEach((card, cell) => {
    if (card < GAP) return;
    drawPlace(rowOf(cell), columnOf(cell) + lane, card, card > GAP && isInRun(position, cell), marked.includes(cell));
  });
}
