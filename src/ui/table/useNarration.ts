import { useEffect, useEffectEvent } from 'react';
import type { GameEmitted } from '../../../machines/game.ts';
import { cursorOf, positionOf } from '../../game/index.ts';
import { legalMoves } from '../../rules/index.ts';
import { refusalText } from '../../text/refusals.ts';
import { table as text } from '../../text/table.ts';
import { cellsOf, marksOf } from '../board/marks.ts';
import { useTurned } from '../board/useTurned.ts';
import type { useVoice } from '../board/useVoice.ts';
import { useServices } from '../services.ts';
import { changeText, phaseText } from './narration.ts';

/** Tells the player, once, what the game's machine did or refused. */
export function useNarration({ say, announce }: ReturnType<typeof useVoice>): void {
  const { table, settings } = useServices();
  const turned = useTurned();

  function tell(change: string) {
    const words = `${change} ${phaseText(table.current(), settings.get().clock)}`.trim();
    if (words) announce(words);
  }

  const narrate = useEffectEvent((event: GameEmitted) => {
    if (event.type === 'refused') {
      const position = positionOf(table.current());
      const pointed = event.refusal.code === 'moves-remain' ? cellsOf(position, legalMoves(position)[0]) : [];
      return say({ text: refusalText(event.refusal, turned), tone: 'warning', marks: marksOf('hint', pointed) });
    }
    const { game } = event;
    if (event.type === 'dealt') return tell(text.dealt(game.deal));
    if (game.id === event.before.id && cursorOf(game) === cursorOf(event.before)) return;
    tell(event.type === 'loaded' ? text.changedElsewhere : changeText(event.before, game, turned));
  });

  const greet = useEffectEvent(() => tell(''));
  useEffect(() => {
    greet();
    return table.game.on('*', (event) => narrate(event)).unsubscribe;
  }, [table]);
}
