/** Runs in the page. It lists the text that is cut off, broken within a word, under 12 px, or overlapped. */
export function findIllegible() {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set();
  const report = (fault, ...nodes) =>
    faults.add(`${fault}: ${nodes.map((node) => (node.textContent || node.ariaLabel).slice(0, 50)).join(' / ')}`);
  // A strip of notices lies over the header, shows their start, and opens on a tap.
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.unseen, [data-view=strip] :is(p, b), textarea, select');

  /** The part of a box that is in view. A box that scrolls may hide some, and any other that does so cuts it off. */
  function inView(node, element, { left, right, top, bottom }) {
    let scrolls = false;
    for (let box = element; box !== document.body; box = box.parentElement) {
      const { overflowY, position } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      if (overflowY !== 'visible') {
        scrolls ||= overflowY === 'auto' && !box.closest('.status');
        const isOut = top < edge.top - 1 || bottom > edge.bottom + 1;
        if (left < edge.left - 1 || right > edge.right + 1 || (isOut && !scrolls)) report('cut off', node);
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
        if (bottom <= top) return [];
      }
      if (position === 'fixed') break;
    }
    if (left < -1 || right > innerWidth + 1) report('cut off', node);
    return { node, element, left, right, top, bottom };
  }

  const boxes = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (!node.data.trim() || size === 0 || !isShown(element)) continue;
    if (size < 11.95) report(`${size.toFixed(1)} px`, node);
    if (element.closest('.deck')) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // The box of a line is taller than its letters.
      boxes.push(inView(node, element, { left, right, top: top + height / 5, bottom: bottom - height / 5 }));
    }
    const control = element.closest('button, a');
    if (control && control.scrollWidth > control.clientWidth + 1) report('spills', control);
    for (const { 0: word, index } of node.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]{4,}/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1)
        faults.add(`broken: ${word}`);
    }
  }
  for (const control of scope.querySelectorAll('.button, .icon-button')) {
    if (isShown(control)) boxes.push(inView(control, control, control.getBoundingClientRect()));
  }

  // These lie over the page on purpose.
  const layerOf = ({ element }) => element.closest('.result, .notice, .page-screen .navigation');
  const seen = boxes.flat();
  for (const [place, a] of seen.entries()) {
    for (const b of seen.slice(place + 1)) {
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const isOne = a.node.contains(b.node) || b.node.contains(a.node);
      if (width > 1.5 && height > 1.5 && !isOne && layerOf(a) === layerOf(b)) report('overlap', a.node, b.node);
    }
  }
  return [...faults];
}
