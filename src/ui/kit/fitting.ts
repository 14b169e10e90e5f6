// Words vary in length from language to language, and what surrounds a board must keep its size whatever they are.

const SMALLEST_TEXT_PX = 12;

/** Gives a box the largest text that fits it, up to the size that its styles ask for. Returns whether any does. */
function shrinkToFit(box: HTMLElement): boolean {
  const spills = () =>
    [box, ...box.children].some(
      (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > box.clientHeight + 1,
    );
  box.style.fontSize = '';
  let size = Math.ceil(Number.parseFloat(getComputedStyle(box).fontSize));
  while (size > SMALLEST_TEXT_PX && spills()) box.style.fontSize = `${--size}px`;
  return !spills();
}

/** Where even the smallest text does not fit, `data-room` asks the box's styles for more room, and then for all it takes. */
function fitText(box: HTMLElement): void {
  delete box.dataset.room;
  for (const room of ['more', 'all']) {
    if (shrinkToFit(box)) return;
    box.dataset.room = room;
  }
}

/** A ref for a box whose size does not depend on its text. It keeps that text fitted. */
export function keepFitted(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  let frame = 0;
  // Measuring just before a frame costs a move no layout of its own.
  const fitSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => fitText(box));
  };
  const sizes = new ResizeObserver(fitSoon);
  // The words are watched in the page, as the browser's translation changes them too. An idle tool's are leaner.
  const words = new MutationObserver(fitSoon);
  sizes.observe(box);
  words.observe(box, { subtree: true, childList: true, characterData: true, attributeFilter: ['data-idle'] });
  fitSoon();
  return () => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
    words.disconnect();
  };
}
