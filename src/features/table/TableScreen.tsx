import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import type { TablePhase } from '../../../machines/game.ts';
import { commandFor, decide, positionOf } from '../../game/index.ts';
import { finishingLine, legalMoves } from '../../rules/index.ts';
import type { Scene } from '../../ui/board/Felt.tsx';
import { moveListText } from '../../ui/board/labels.ts';
import { PlayArea } from '../../ui/board/PlayArea.tsx';
import { placed, useRemarks } from '../../ui/board/useRemarks.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useObserved, useTable } from '../../ui/context.ts';
import { openDialogs } from '../../ui/kit/openDialogs.ts';
import { StatusLine } from '../../ui/kit/StatusLine.tsx';
import { useKeys } from '../../ui/kit/useKeys.ts';
import { notices } from '../../ui/notices/notices.ts';
import { useNarration } from './narration.ts';
import { phaseStatus, withPhase } from './phaseStatus.ts';
import { type DialogName, type TableSlots, tableAdvice, tableDialog } from './slots.ts';
import { TableBar } from './TableBar.tsx';
import { TableToolbar } from './TableToolbar.tsx';

const sceneOf = (phase: TablePhase): Scene | undefined =>
  phase === 'playing' || phase === 'won' || phase === 'lost' ? undefined : phase;

const closeDialog = () => tableDialog.set(null);

interface Props {
  readonly slots: TableSlots | undefined;
  /** For a press that needs the slots, and may come before they are filled. */
  readonly withSlots: (run: (slots: TableSlots) => void) => void;
}

export function TableScreen({ slots, withSlots }: Props) {
  const table = useTable();
  const game = useSelector(table.game, ({ context }) => context.game);
  const phase = useSelector(table.game, ({ value }) => value);
  const position = positionOf(game);
  const remarks = useRemarks(position);
  const turned = useTurned();
  const coaching = useObserved(tableAdvice)?.(turned);
  const dialog = useObserved(tableDialog);
  const isCovered = useObserved(openDialogs) > 0;
  const offer = useObserved(notices).findLast(({ canWait }) => canWait);
  const advice = coaching ?? (offer ? undefined : slots?.guide(game, turned));
  const { announce } = remarks;

  useNarration(remarks);
  useEffect(() => {
    if (offer) announce(offer.text);
  }, [offer, announce]);
  useEffect(() => {
    // A dialog belongs to the game that it was opened over, and a link can bring another.
    const dealing = table.game.on('dealt', closeDialog);
    return () => {
      dealing.unsubscribe();
      closeDialog();
    };
  }, [table]);
  useEffect(() => {
    // Behind a dialog the clock and the coach both stop.
    if (isCovered) return;
    table.setOnScreen(true);
    return () => table.setOnScreen(false);
  }, [table, isCovered]);
  useKeys(({ key }) => {
    if (key !== 'Escape') return false;
    table.interrupt();
    table.game.send({ type: 'SETTLE' });
    return false;
  });

  const open = (name: DialogName) => withSlots(() => tableDialog.set(name));
  const afresh = (run: () => void) => () => {
    remarks.say(null);
    run();
  };
  const isEarly = () => legalMoves(position).length > 0 && decide(game, { type: 'shuffle' }).ok;
  const commands = {
    undo: afresh(() => table.play({ type: 'undo' })),
    redo: afresh(() => table.play({ type: 'redo' })),
    shuffle: afresh(() => (isEarly() ? open('earlyShuffle') : table.play({ type: 'shuffle' }))),
    hint: afresh(() => withSlots(({ ask }) => ask('HINT'))),
    newGame: afresh(() => open('newGame')),
    listKeys: () => open('keys'),
  };

  const onListMoves = () => remarks.say(placed(turned, (isTurned) => moveListText(legalMoves(position), isTurned)));
  const onFinish = () => withSlots(({ ask }) => ask('FINISH'));
  const idle = phaseStatus(table, phase, { game, offer, turned, onFinish });
  const remark = remarks.current ?? advice;
  // A remark must not take away the way to stop the coach, or to finish.
  const keptActions =
    advice?.actions?.map((action) => ({ ...action, run: afresh(action.run) })) ??
    (finishingLine(position) ? idle.actions : undefined);
  const status = remark ? { actions: keptActions, ...remark, text: withPhase(phase, remark.text) } : idle;
  const statusProps = { game, phase, status, announce, isRemark: Boolean(remark), onShare: () => open('share') };
  return (
    <div className="screen table-screen" data-phase={phase}>
      <TableBar game={game} placeIcons={slots?.placeIcons} onMenu={() => open('menu')} />
      <main className="table">
        {slots?.aids({ game, remarks })}
        <PlayArea
          position={position}
          remarks={remarks}
          remark={advice}
          scene={sceneOf(phase)}
          isOver={game.hasResigned}
          commands={commands}
          onMove={(move) => table.play(commandFor(move))}
          status={slots?.status(statusProps) ?? <StatusLine {...status} />}
        >
          <TableToolbar
            game={game}
            phase={phase}
            hintSaysShuffle={coaching?.saysShuffle ?? false}
            commands={commands}
          />
        </PlayArea>
      </main>
      {dialog && slots?.dialog({ name: dialog, game, onOpen: tableDialog.set, onClose: closeDialog, onListMoves })}
    </div>
  );
}
