import './table.css';
import { useEffect } from 'react';
import type { TablePhase } from '../../../machines/game.ts';
import { commandFor, decide, positionOf } from '../../game/index.ts';
import { finishingLine, legalMoves } from '../../rules/index.ts';
import type { Scene } from '../../ui/board/Felt.tsx';
import { moveListText } from '../../ui/board/labels.ts';
import { PlayableBoard } from '../../ui/board/PlayableBoard.tsx';
import { placed, useRemarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { Announcer } from '../../ui/kit/Announcer.tsx';
import { StatusLine } from '../../ui/kit/StatusLine.tsx';
import { hasCommandKey, latinKey, useKeys } from '../../ui/kit/useKeys.ts';
import { useActorState, useObserved, useServices, useSettings } from '../../ui/services.ts';
import { useCoachRemark } from '../hints/useCoachRemark.ts';
import type { DialogName } from './dialogProps.ts';
import { askCoach, DIALOGS, loadedExtras, openDialog, tableDialog } from './laterParts.ts';
import { useNarration } from './narration.ts';
import { phaseStatus, withPhase } from './phaseStatus.ts';
import { TableBar } from './TableBar.tsx';
import { type Tool, Toolbar } from './Toolbar.tsx';

const LETTER_TOOLS: Record<string, Tool | undefined> = { H: 'hint', S: 'shuffle', U: 'undo' };

const sceneOf = (phase: TablePhase): Scene | undefined =>
  phase === 'playing' || phase === 'won' || phase === 'lost' ? undefined : phase;

export function TableScreen() {
  const services = useServices();
  const { table, install } = services;
  const settings = useSettings();
  const offer = useObserved(services.notices).findLast(({ canWait }) => canWait);
  const game = useActorState(table.game, ({ context }) => context.game);
  const phase = useActorState(table.game, ({ value }) => value);
  const position = positionOf(game);
  const remarks = useRemarks(position);
  const coachRemark = useCoachRemark(remarks.announce);
  const turned = useTurned();
  const dialog = useObserved(tableDialog);
  const extras = useObserved(loadedExtras);
  const TableDialog = DIALOGS.module?.default;
  useEffect(() => {
    // A dialog belongs to the game that it was opened over, and a link can bring another.
    const close = () => tableDialog.set(null);
    const dealing = table.game.on('dealt', close);
    return () => {
      dealing.unsubscribe();
      close();
    };
  }, [table]);
  const open = (name: DialogName) => openDialog(name, services);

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
    else if (tool === 'hint') askCoach('HINT', services);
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
    const key = latinKey(event);
    if (key === 'Escape') {
      table.coach.get()?.send({ type: 'STOP' });
      table.game.send({ type: 'SETTLE' });
    }
    if (!hasCommandKey(event) || (key !== 'Z' && key !== 'Y')) return false;
    pick(key === 'Y' || event.shiftKey ? 'redo' : 'undo');
    return true;
  });

  const status = phaseStatus(game, phase, services, { offer, turned });
  const remark = remarks.current ?? coachRemark;
  const drawn = remarks.current?.marks ? remarks.current : coachRemark;
  // A remark must not take away the way to stop the coach, or to finish.
  const keptActions = coachRemark?.actions ?? (finishingLine(position) ? status.actions : undefined);
  const line = remark ? { actions: keptActions, ...remark, text: withPhase(phase, remark.text) } : status;
  return (
    <div className="screen table-screen" data-phase={phase}>
      <TableBar
        game={game}
        onMenu={() => open('menu')}
        onInstall={install.get() === 'ios' ? () => open('install') : install.prompt}
      />
      <main className="table">
        {settings.meter && extras && <extras.Meter />}
        {settings.warnCostly && extras && <extras.Warnings key={game.id} game={game} remarks={remarks} />}
        <PlayableBoard
          position={position}
          marks={drawn?.marks}
          overlay={drawn?.overlay}
          scene={sceneOf(phase)}
          remarks={remarks}
          onMove={(move) => table.play(commandFor(move))}
          onLetter={onLetter}
        />
        {extras ? (
          <extras.TableStatus
            game={game}
            phase={phase}
            status={line}
            isRemark={Boolean(remark)}
            onShare={() => open('share')}
            announce={announce}
          />
        ) : (
          <StatusLine {...line} />
        )}
        <Toolbar game={game} phase={phase} hintSaysShuffle={coachRemark?.saysShuffle ?? false} onUse={pick} />
        <Announcer {...remarks.announcement} />
      </main>
      {dialog && TableDialog && (
        <TableDialog
          name={dialog}
          game={game}
          onOpen={tableDialog.set}
          onClose={() => tableDialog.set(null)}
          onListMoves={() => remarks.say(placed(turned, (isTurned) => moveListText(legalMoves(position), isTurned)))}
        />
      )}
    </div>
  );
}
