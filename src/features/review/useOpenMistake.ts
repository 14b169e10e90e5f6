import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Game, NodeId } from '../../game/index.ts';
import type { Timeline } from '../../game/timeline.ts';
import { mistakesOf } from '../../text/review.ts';
import { interceptBack } from '../../ui/navigation/dialogHistory.ts';
import { type MistakePlace, type OpenMistake, storedPlace, storePlace } from './openMistake.ts';
import type { Reviewing } from './useReview.ts';

interface Options {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly reviewing: Reviewing | null;
  readonly onSeek: (index: number) => void;
  /** Puts the line that ends at this node on show. */
  readonly onFollow: (end: NodeId) => void;
  /** A reload or Forward has come to an open mistake, which needs its review. */
  readonly onReturn: () => void;
}

/** The button that was pressed has left the page since, so it is looked up again. */
const controlFor = ({ startsAsking }: MistakePlace): HTMLElement | undefined =>
  document.querySelectorAll<HTMLElement>('.review-line button')[Number(startsAsking)];

/** Which mistake of a review is on the board, through Back, Forward and a reload. */
export function useOpenMistake({ game, timeline, reviewing, onSeek, onFollow, onReturn }: Options) {
  const [place, setPlace] = useState<MistakePlace | null>(null);
  const [finished, setFinished] = useState<MistakePlace | null>(null);
  const line = game.nodes[timeline.frames[timeline.frames.length - 1]].fingerprint;
  const mistake =
    place?.line === line && mistakesOf(reviewing?.review ?? null).find(({ index }) => index === place.index);

  /** Closes the mistake because the player has turned to something else. */
  const drop = useCallback(() => {
    storePlace(null);
    setPlace(null);
  }, []);

  function open({ mistake: { index }, startsAsking }: OpenMistake) {
    const next = { line, index, startsAsking };
    onSeek(index);
    storePlace(next);
    setPlace(next);
  }

  /** Goes back to the review, and to the mistake's control there. */
  function finish() {
    if (!place) return;
    setFinished(place);
    drop();
  }

  const restore = useEffectEvent(() => {
    const stored = storedPlace();
    const end = game.nodes.findIndex(({ fingerprint }) => fingerprint === stored?.line);
    if (!stored || end < 0) return;
    onFollow(end);
    onSeek(stored.index);
    setPlace(stored);
    onReturn();
  });
  // Before the first paint, so that the replay's opening board does not flash up.
  useLayoutEffect(() => {
    restore();
    const onTraverse = () => restore();
    addEventListener('popstate', onTraverse);
    return () => removeEventListener('popstate', onTraverse);
  }, []);

  // Back closes one thing at a time, so after a dialog the mistake needs its entry again.
  const onBack = useEffectEvent((closedDialog: boolean) => (closedDialog ? storePlace(place) : finish()));
  const isOpen = place !== null;
  useEffect(() => (isOpen ? interceptBack((closedDialog) => onBack(closedDialog)) : undefined), [isOpen]);

  // The game may have gone on since, or a later release may judge the move otherwise.
  const isGone = isOpen && reviewing?.state === 'done' && !mistake;
  useEffect(() => {
    if (isGone) drop();
  }, [isGone, drop]);

  useEffect(() => {
    if (finished) controlFor(finished)?.focus();
  }, [finished]);

  const opened = mistake ? { mistake, startsAsking: place.startsAsking } : null;
  return { opened, open, finish, drop };
}
