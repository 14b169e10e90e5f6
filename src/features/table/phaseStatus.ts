import { select, t } from '@lingui/core/macro';
import type { TablePhase } from '../../../machines/game.ts';
import { type Game, isTouched, lastEvent } from '../../game/index.ts';
import { settings } from '../../platform/settings.ts';
import type { Table } from '../../play/table.ts';

import { tableTitle, topName } from '../../text/rules.ts';
import type { Status } from '../../ui/kit/StatusLine.tsx';
import { go, href } from '../../ui/navigation/addresses.ts';
import type { Notice } from '../../ui/notices/notices.ts';
import { notices } from '../../ui/notices/notices.ts';
import { phaseText } from './narration.ts';

interface Options {
  readonly game: Game;
  readonly offer: Notice | undefined;
  readonly turned: boolean;
  onFinish(): void;
}

/** Whatever else is said, a game that cannot simply be played on says so first. */
export function withPhase(phase: TablePhase, text: string): string {
  if (phase === 'stuck') return `${t`Stuck.`} ${text}`;
  if (phase === 'lost') return `${t`Lost.`} ${text}`;
  return phase === 'won' ? `${t`Won.`} ${text}` : text;
}

/** What the status line says and offers in each phase, when nobody has anything else to say. */
export function phaseStatus(table: Table, phase: TablePhase, { game, offer, turned, onFinish }: Options): Status {
  if (phase === 'dealing' || phase === 'shuffling') {
    const skip = { label: t`Skip`, run: () => table.game.send({ type: 'SETTLE' }) };
    return { text: phase === 'dealing' ? t`Dealing…` : t`Shuffling…`, tone: 'quiet', actions: [skip] };
  }
  const outcome = phaseText(game, phase, settings.get().clock);
  // A deal that opens stuck has had no quiet moment for the offer.
  if (offer && (!outcome || !isTouched(game))) {
    const later = { label: t`Later`, run: () => notices.dismiss(offer.key) };
    return { text: withPhase(phase, offer.text), tone: 'good', actions: [...(offer.actions ?? []), later] };
  }
  switch (phase) {
    case 'stuck':
      return { text: outcome, tone: 'hint' };
    case 'won':
      return { text: outcome, tone: 'good' };
    case 'lost':
      return { text: outcome, tone: 'warning' };
    case 'playing': {
      if (outcome) {
        return {
          text: outcome,
          tone: 'good',
          actions: [{ label: t`Finish for me`, run: onFinish }],
        };
      }
      if (table.isFirstVisit && !isTouched(game)) {
        const top = topName(game.rules);
        return {
          text: turned
            ? t`Build each column from 2 to ${select(top, { K: 'King', other: `${top}` })}. Tap a card that fits a gap.`
            : t`Build each row from 2 to ${select(top, { K: 'King', other: `${top}` })}. Tap a card that fits a gap.`,
          actions: settings.get().lessonDone ? [] : [{ label: t`How to play`, run: () => go(href('lesson')) }],
        };
      }

      if (lastEvent(game).type === 'restarted') return { text: t`Back at the start. Undo brings your moves back.` };
      return { text: tableTitle(game), tone: 'quiet' };
    }
  }
}
