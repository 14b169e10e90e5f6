import './table.css';
import { useSelector } from '@xstate/react';
import { lazy, Suspense, startTransition, useEffect, useState } from 'react';
import type { TablePhase } from '../../../machines/game.ts';
import { commandFor, decide, type Game, positionOf } from '../../game/index.ts';
import { isOver, legalMoves } from '../../rules/index.ts';
import type { Scene } from '../board/Felt.tsx';
import { moveListText } from '../board/labels.ts';
import { PlayableBoard } from '../board/PlayableBoard.tsx';
import { useRemarks } from '../board/useRemarks.ts';
import type { DialogName } from '../dialogs/dialogProps.ts';
import { Announcer } from '../kit/Announcer.tsx';
import { StatusLine } from '../kit/StatusLine.tsx';
import { hasCommandKey, useKeys } from '../kit/useKeys.ts';
import { useObserved, useServices, useSettings } from '../services.ts';
import { loadPart } from '../shell/parts.ts';
import { Confetti } from './Confetti.tsx';
import { Meter } from './Meter.tsx';
import { useNarration } from './narration.ts';
import { phaseStatus } from './phaseStatus.ts';
import { TableBar } from './TableBar.tsx';
import { type Tool, Toolbar } from './Toolbar.tsx';
import { useCoachRemark } from './useCoachRemark.ts';

const TableDialog = lazy(() => loadPart(() => import('../dialogs/TableDialog.tsx')));

const LETTER_TOOLS: Record<string, Tool | undefined> = { H: 'hint', S: 'shuffle', U: 'undo' };

function sceneOf(phase: TablePhase, isNewWin: boolean): Scene | undefined {
  if (phase === 'won') return isNewWin ? 'celebrating' : undefined;
  return phase === 'playing' || phase === 'lost' ? undefined : phase;
}

export function TableScreen() {
  const services = useServices();
  const { table, install } = services;
  const settings = useSettings();
  const offer = useObserved(services.notices).findLast(({ canWait }) => canWait);
  const game = useSelector(table.game, ({ context }) => context.game);
  const phase = useSelector(table.game, ({ value }) => value);
  const position = positionOf(game);
  const remarks = useRemarks(position);
  const coachRemark = useCoachRemark(remarks.announce);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  // A win is celebrated when it happens, not each time the player comes back to it.
  const [arrivedAt] = useState<Game>(game);
  const scene = sceneOf(phase, position !== positionOf(arrivedAt));
  const open = (name: DialogName) => startTransition(() => setDialog(name));

  useNarration(remarks);
  const { announce } = remarks;
  useEffect(() => {
    if (offer) announce(offer.text);
  }, [offer, announce]);
  useEffect(() => {
    // Behind a dialog the clock and the coach both stop.
    if (dialog) return;
    table.setOnScreen(true);
    return () => table.setOnScreen(false);
  }, [table, dialog]);

  function pick(tool: Tool) {
    const isEarly = () => legalMoves(position).length > 0 && decide(game, { type: 'shuffle' }).ok;
    remarks.say(null);
    if (tool === 'newGame') open('newGame');
    else if (tool === 'hint') table.coach.send({ type: 'HINT' });
    else if (tool === 'shuffle' && isEarly()) open('earlyShuffle');
    else table.play({ type: tool });
  }

  function onLetter(letter: string): boolean {
    const tool = LETTER_TOOLS[letter];
    if (tool) pick(tool);
    else if (letter === '?') open('keys');
    return tool !== undefined || letter === '?';
  }

  useKeys((event) => {
    const key = event.key.toLowerCase();
    if (key === 'escape') {
      table.coach.send({ type: 'STOP' });
      table.game.send({ type: 'SETTLE' });
    }
    if (!hasCommandKey(event) || (key !== 'z' && key !== 'y')) return false;
    pick(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    return true;
  });

  const status = phaseStatus(game, phase, services, { offer, share: () => open('share') });
  const remark = remarks.current ?? coachRemark;
  // A remark must not take away the way to stop the coach, or on from a finished game.
  const keptActions = coachRemark?.actions ?? (isOver(phase) ? status.actions : undefined);
  return (
    <div className="screen table-screen" data-phase={phase}>
      <TableBar
        game={game}
        onMenu={() => open('menu')}
        onInstall={install.get() === 'ios' ? () => open('install') : install.prompt}
      />
      <main className="table">
        {settings.meter && <Meter />}
        <PlayableBoard
          position={position}
          marks={remarks.current?.marks ?? coachRemark?.marks}
          scene={scene}
          remarks={remarks}
          onMove={(move) => table.play(commandFor(move))}
          onLetter={onLetter}
        />
        <StatusLine {...(remark ? { actions: keptActions, ...remark } : status)} />
        <Toolbar game={game} phase={phase} hintSaysShuffle={coachRemark?.saysShuffle ?? false} onUse={pick} />
        <Announcer {...remarks.announcement} />
        {scene === 'celebrating' && <Confetti />}
      </main>
      <Suspense>
        {dialog && (
          <TableDialog
            name={dialog}
            game={game}
            onOpen={setDialog}
            onClose={() => setDialog(null)}
            onListMoves={() => remarks.say({ text: moveListText(legalMoves(position)) })}
          />
        )}
      </Suspense>
    </div>
  );
}
