import { useEffect, useState } from 'react';
import type { TablePhase } from '../../../machines/game.ts';
import { cursorOf, type Game } from '../../game/index.ts';
import { isOver } from '../../rules/index.ts';
import { celebrate, pace } from './celebration.ts';

/** `pausing` lets the last move be seen, and keeps a tap that was meant for a card off the result's buttons. */
type Stage = 'none' | 'celebrating' | 'pausing' | 'open' | 'closed';

const PAUSE_MS = 700;

/** An ending that is only undone and redone is not celebrated again. */
function isFirstArrival({ endings, trail, attempt }: Game): boolean {
  const here = endings.filter((ending) => ending.attempt === attempt && trail[ending.event] === trail.at(-1));
  return here[0]?.event === trail.length - 1;
}

/** A result that was put away stays away when the player comes back from another screen. */
let closedKey: string | undefined;

/** Takes a game's end from the last move to its result. */
export function useResultStage(game: Game, phase: TablePhase): { stage: Stage; open(): void; close(): void } {
  const key = isOver(phase) ? `${game.id} ${game.attempt} ${cursorOf(game)}` : undefined;
  const resting = (): Stage => (!key ? 'none' : key === closedKey ? 'closed' : 'open');
  const [state, setState] = useState(() => ({ id: game.id, key, stage: resting() }));
  const { stage } = state;
  if (state.key !== key || state.id !== game.id) {
    const isNew = key && state.id === game.id && isFirstArrival(game);
    const first = phase === 'won' && pace() > 0 ? 'celebrating' : 'pausing';
    setState({ id: game.id, key, stage: isNew ? first : resting() });
  }

  useEffect(() => {
    const open = () => setState((now) => (now.key === key ? { ...now, stage: 'open' } : now));
    if (stage === 'pausing') {
      const timer = setTimeout(open, PAUSE_MS);
      return () => clearTimeout(timer);
    }
    if (stage !== 'celebrating') return;
    const animations = celebrate();
    const { dataset } = document.querySelector('.stage') as HTMLElement;
    dataset.flying = '';
    animations.at(-1)?.addEventListener('finish', open);
    const stop = new AbortController();
    const skip = () => setState((now) => (now.key === key ? { ...now, stage: 'pausing' } : now));
    // Only a new press skips. The winning one may still send its click, its repeats, or the Enter after a typed card.
    const isNewKey = (event: KeyboardEvent) => !event.repeat && !(event.key === 'Enter' && event.defaultPrevented);
    addEventListener('keydown', (event) => isNewKey(event) && skip(), { signal: stop.signal });
    addEventListener('pointerdown', ({ target }) => (target as Element).closest('.felt') && skip(), {
      signal: stop.signal,
    });
    return () => {
      stop.abort();
      delete dataset.flying;
      for (const animation of animations) animation.cancel();
    };
  }, [stage, key]);

  function show(next: 'open' | 'closed') {
    closedKey = next === 'closed' ? key : undefined;
    setState({ ...state, stage: next });
  }
  return { stage, open: () => show('open'), close: () => show('closed') };
}
