import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { ACE, type Cell, GAP, rankOf, rowOf, shapeOf, suitOf } from '../../rules/index.ts';
import { parsePlace } from '../../share/index.ts';
import { refusalText } from '../../text/refusals.ts';
import { rankKey } from '../../ui/board/typing.ts';
import { useObserved } from '../../ui/context.ts';
import { useAnnouncer } from '../../ui/kit/Announcer.tsx';
import { hasCommandKey, latinKey, useKeys } from '../../ui/kit/useKeys.ts';
import { cardIndices } from '../../ui/language.ts';
import { changeText } from './draftText.ts';
import { type Draft, nextEmpty, type Place, swapped, withPlace, withRowSuit } from './model/draft.ts';
import { readDraft } from './model/readDraft.ts';
import { changeDraft, currentDrafts, drafts, undoDraft } from './notes.ts';

const GAP_KEYS = ['-', '_', 'G'];
/** Between typed cards these only part them, and must not press whichever button has the focus. */
const SEPARATORS = [' ', ',', 'Enter'];

/** The draft, the place that the next card goes to, and the taps and keys that change them. */
export function useEditing() {
  useObserved(drafts);
  const { draft, own } = currentDrafts();
  const shape = shapeOf(draft.rules);
  /** A place that is `isPicked` was tapped with something in it, and swaps with the next that is tapped. */
  const [at, setAt] = useState(() => ({ cell: nextEmpty(draft, 0) ?? 0, isPicked: false }));
  const [warning, setWarning] = useState('');
  const [announcement, announce] = useAnnouncer();
  const typedRank = useRef('');
  const isTyping = useRef(false);
  const cursor = shape.cells.includes(at.cell) ? at.cell : 0;

  function point(cell: Cell, isPicked = false) {
    setWarning('');
    setAt({ cell, isPicked });
  }

  function warn(text: string) {
    setWarning(text);
    announce(text);
  }

  function change(next: Draft, cell: Cell) {
    changeDraft(next);
    point(cell);
    announce(changeText(draft, next));
  }

  function enter(place: Place) {
    const next = withPlace(draft, cursor, place);
    change(next, place === null ? cursor : (nextEmpty(next, cursor) ?? cursor));
  }

  function pick(cell: Cell) {
    if (at.isPicked && cell !== cursor)
      change(swapped(draft, cursor, cell), nextEmpty(swapped(draft, cursor, cell), 0) ?? cell);
    else point(cell, !at.isPicked && draft.places[cell] !== null);
  }

  function undo() {
    const earlier = undoDraft();
    if (!earlier) return warn(refusalText({ code: 'nothing-to-undo' }));
    point(
      Math.max(
        0,
        earlier.places.findIndex((place, cell) => place !== draft.places[cell]),
      ),
    );
    announce(changeText(draft, earlier));
  }

  function type(key: string, letter: string): boolean {
    const card = typedRank.current && parsePlace(typedRank.current + key);
    // The suit that ends one card does not start the next, though it may be an index too.
    const rank = typeof card === 'number' ? '' : rankKey(key, letter, cardIndices.get());
    typedRank.current = /^[10TX]$/.test(rank) ? '10' : /^[2-9AJQK]$/.test(rank) ? rank : '';
    if (GAP_KEYS.includes(key)) enter(GAP);
    else if (typeof card !== 'number') return typedRank.current !== '';
    else if (rankOf(card) > shape.top) warn(refusalText({ code: 'left-out', card }));
    else if (rankOf(card) !== ACE) enter(card);
    else if (draft.rules.suits === 'aces') change(withRowSuit(draft, rowOf(cursor), suitOf(card)), cursor);
    else enter(GAP);
    return true;
  }

  useKeys((event) => {
    const key = event.key === '-' ? event.key : latinKey(event);
    if (isTyping.current && SEPARATORS.includes(event.key)) return true;
    isTyping.current = false;
    if (key === 'Backspace' || (key === 'Z' && hasCommandKey(event))) undo();
    else if (key === 'Delete') enter(null);
    else if (key === 'Escape' && at.isPicked) point(cursor);
    else {
      isTyping.current = key.length === 1 && !hasCommandKey(event) && !event.repeat && type(key, event.key);
      return isTyping.current;
    }
    return true;
  });

  const replace = (next: Draft) => change(next, nextEmpty(next, 0) ?? 0);

  /** A board that is pasted here keeps the rules that were set. Anything else is left to the app's import. */
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const read = readDraft(event.clipboardData?.getData('text/plain') ?? '', draft);
    if (!read?.ok || document.querySelector('dialog[open]')) return;
    event.stopPropagation();
    replace(read.value);
  });
  useEffect(() => {
    const listen = (event: ClipboardEvent) => onPaste(event);
    addEventListener('paste', listen, true);
    return () => removeEventListener('paste', listen, true);
  }, []);

  return {
    draft,
    own,
    cursor,
    isPicked: at.isPicked,
    warning,
    announcement,
    enter,
    pick,
    undo,
    warn,
    /** The arrows keep a picked card in hand, so the keyboard can swap too. */
    point: (cell: Cell) => at.isPicked || point(cell),
    replace,
  };
}
