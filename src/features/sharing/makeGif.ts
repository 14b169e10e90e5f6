import { plural, t } from '@lingui/core/macro';
import { applyPalette, GIFEncoder, type Palette } from 'gifenc';
import { type Game, type GameNode, movesTo, type NodeId, pathTo } from '../../game/index.ts';
import { nextTask } from '../../library/nextTask.ts';
import { cardsHome, isWon } from '../../rules/index.ts';
import { number } from '../../text/format.ts';
import { isRightToLeft } from '../../text/locale.ts';
import { homeText } from '../../text/results.ts';
import { gameTitle } from '../../text/rules.ts';
import { drawFrame, heightFor, INKS, WIDTH } from './drawFrame.ts';

const HOLD_MS = { move: 450, pause: 1500, end: 4000 };
const COLOUR_DEPTH = 6;
const UNCHANGED = 2 ** COLOUR_DEPTH - 1;
/** GIF's word for drawing the next frame over this one. */
const KEEP_FRAME = 1;

/** The inks, and the shades that smooth an edge between two that meet. */
function makePalette(): Palette {
  const channels = (ink: string) => [1, 3, 5].map((at) => Number.parseInt(ink.slice(at, at + 2), 16));
  const { felt, hole, paper, run, black, red, gold } = INKS;
  const grounds = [paper, run, gold];
  const edges = [felt, black, red].flatMap((ink) => grounds.map((ground) => [channels(ink), channels(ground)]));
  const shades = edges.flatMap(([from, to]) =>
    [0.2, 0.4, 0.6, 0.8].map((share) => from.map((value, at) => Math.round(value + (to[at] - value) * share))),
  );
  return [...[felt, hole, black, red, ...grounds].map(channels), ...shades];
}

function captionOf(node: GameNode): string {
  const { step, position } = node;
  const [move, shuffle] = [number(movesTo(node)), number(position.shufflesUsed)];
  if (isWon(position)) return plural(movesTo(node), { one: 'Won in # move!', other: 'Won in # moves!' });
  const place = step === 'shuffle' ? t`Shuffle ${shuffle}` : step ? t`Move ${move}` : t`The deal`;
  return `${place} · ${homeText(cardsHome(position), position.rules)}`;
}

/** The line up to `end`, a picture for each step. Each holds only what changed, which keeps the file small. */
export async function makeGif(
  game: Game,
  end: NodeId,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const nodes = pathTo(game, end).map((id) => game.nodes[id]);
  const height = heightFor(nodes[0].position);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.direction = isRightToLeft() ? 'rtl' : 'ltr';
  const [gif, palette] = [GIFEncoder(), makePalette()];
  const title = `${t`Gaps Solitaire`} · ${gameTitle(game)}`;
  let shown: Uint8Array | undefined;

  for (const [index, node] of nodes.entries()) {
    const { step, position } = node;
    const [before, next] = [nodes[index - 1], nodes[index + 1]];
    const isMove = step !== null && step !== 'shuffle';
    const marked = isMove && next ? [before, node].map((one) => one.position.cells.indexOf(step.card)) : [];
    drawFrame(pen, { position, title, caption: captionOf(node), marked });
    const pixels = applyPalette(pen.getImageData(0, 0, WIDTH, height).data, palette);
    const changes = pixels.slice();
    if (shown) for (let at = 0; at < pixels.length; at++) if (pixels[at] === shown[at]) changes[at] = UNCHANGED;
    gif.writeFrame(changes, WIDTH, height, {
      palette: shown ? undefined : palette,
      delay: !next ? HOLD_MS.end : isMove && next.step !== 'shuffle' ? HOLD_MS.move : HOLD_MS.pause,
      transparent: shown !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
      colorDepth: COLOUR_DEPTH,
    });
    shown = pixels;
    onProgress((index + 1) / nodes.length);
    await nextTask();
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
