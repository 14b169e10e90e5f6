// Words vary in length from language to language, and what surrounds a board must keep its size whatever they are.

const SMALLEST_TEXT_PX = 11;

/** Gives a box the largest text that fits it, up to the size that its styles ask for. */
function fitText(box: HTMLElement): void {
  const spills = () =>
    [box, ...box.children].some(
      (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > box.clientHeight + 1,
    );
  box.style.fontSize = '';
  let size = Math.ceil(Number.parseFloat(getComputedStyle(box).fontSize));
  while (size > SMALLEST_TEXT_PX && spills()) box.style.fontSize = `${--size}px`;
}

/** A ref for a box whose size does not depend on its text. It keeps that text fitted. */
export function keepFitted(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  // An observer first reports between layout and paint, so measuring there costs a move no layout of its own.
  const sizes = new ResizeObserver(() => fitText(box));
  // The words are watched in the page, as the browser's translation changes them too.
  const words = new MutationObserver(() => {
    sizes.disconnect();
    sizes.observe(box);
  });
  sizes.observe(box);
  words.observe(box, { subtree: true, childList: true, characterData: true });
  return () => {
    sizes.disconnect();
    words.disconnect();
  };
}
