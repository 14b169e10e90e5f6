import type { TablePhase } from '../../../machines/game.ts';
import { type Game, isTouched, positionOf } from '../../game/index.ts';
import { legalMoves, rulesName } from '../../rules/index.ts';
import { rulesNames } from '../../text/common.ts';
import { table as text } from '../../text/table.ts';
import type { Status } from '../common/StatusLine.tsx';
import { go, href } from '../routes.ts';
import type { Notice, Services } from '../services.ts';
import { phaseText } from './narration.ts';

interface Extras {
  readonly offer: Notice | undefined;
  share(): void;
}

/** What the status line says and offers in each phase, when nobody has anything else to say. */
export function phaseStatus(game: Game, phase: TablePhase, services: Services, { offer, share }: Extras): Status {
  const { table, settings, notices } = services;
  const position = positionOf(game);
  const review = { label: text.review, run: () => go(href('review', game.id)) };
  const outcome = phaseText(game, settings.get().clock);
  switch (phase) {
    case 'dealing':
    case 'shuffling':
      return {
        text: text[phase],
        tone: 'quiet',
        actions: [{ label: text.skip, run: () => table.game.send({ type: 'SETTLE' }) }],
      };
    case 'stuck':
      return { text: outcome, tone: 'hint' };
    case 'won':
      return { text: outcome, tone: 'good', actions: [{ label: text.share, run: share }, review] };
    case 'lost':
      return {
        text: outcome,
        tone: 'warning',
        actions: [{ label: text.again, run: () => table.play({ type: 'restart' }) }, review],
      };
    case 'playing': {
      if (outcome) {
        return {
          text: outcome,
          tone: 'good',
          actions: [{ label: text.finish, run: () => table.coach.send({ type: 'FINISH' }) }],
        };
      }
      if (offer) {
        const later = { label: text.later, run: () => notices.dismiss(offer.key) };
        return { text: offer.text, tone: 'good', actions: [...(offer.actions ?? []), later] };
      }
      if (table.isFirstVisit && !isTouched(game)) {
        return { text: text.welcome, actions: [{ label: text.lesson, run: () => go(href('lesson')) }] };
      }
      const rules = rulesNames[rulesName(game.rules)];
      const movable = new Set(legalMoves(position).map(({ card }) => card)).size;
      const name = game.origin === 'practice' ? text.practice(rules) : rules;
      return { text: settings.get().markMovable ? text.playing(name, movable) : name, tone: 'quiet' };
    }
  }
}
