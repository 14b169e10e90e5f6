import './editor.css';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { positionOf } from '../../game/index.ts';
import { GAP } from '../../rules/index.ts';
import { setupFrom } from '../../share/index.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useTable } from '../../ui/context.ts';
import { Announcer } from '../../ui/kit/Announcer.tsx';
import { Button, IconButton } from '../../ui/kit/buttons.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { undo } from '../../ui/kit/icons.ts';
import { type Status, StatusLine } from '../../ui/kit/StatusLine.tsx';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { PageBar } from '../../ui/page/Page.tsx';
import { DraftBoard } from './DraftBoard.tsx';
import { DraftRulesDialog } from './DraftRulesDialog.tsx';
import { DraftTextDialog } from './DraftTextDialog.tsx';
import { draftStatus, unreadyText } from './draftText.ts';
import { draftOf, emptyDraft, isEmpty, positionFrom } from './model/draft.ts';
import { analyse } from './opening.ts';
import { Palette } from './Palette.tsx';
import { useEditing } from './useEditing.ts';

/** Sets up a position: by tapping cards in, by swapping them, or as text. */
export function PositionEditor() {
  const table = useTable();
  const editing = useEditing();
  const { draft, own, cursor, isPicked, warning } = editing;
  const [dialog, setDialog] = useState<'rules' | 'text' | null>(null);
  const turned = useTurned();
  const hasKeyboard = useMedia('(any-pointer: fine)');
  const position = positionFrom(draft);
  const onAnalyse = () => (position ? analyse(setupFrom(position)) : editing.warn(unreadyText(draft)));
  const played = positionOf(table.current());
  const takeGame = { label: t`Use my game`, run: () => editing.replace(draftOf(played)) };
  const offersGame = isEmpty(draft) || (position && !isPicked && String(position.cells) !== String(played.cells));
  const offers = own ? [{ label: t`Use my cards`, run: () => editing.replace(own) }] : offersGame ? [takeGame] : [];
  const status: Status = warning
    ? { text: warning, tone: 'warning' }
    : { ...draftStatus(editing, turned, hasKeyboard), actions: offers };
  const close = () => setDialog(null);
  return (
    <div className="screen table-screen with-controls">
      <PageBar subtitle={t`Set up a board`}>
        <Button label={t`Rules`} isSmall aria-haspopup="dialog" onClick={() => setDialog('rules')} />
        <IconButton
          icon={icons.keyboard}
          label={t`Type or paste`}
          aria-haspopup="dialog"
          onClick={() => setDialog('text')}
        />
      </PageBar>
      <main className="editor">
        <div className="table">
          <DraftBoard
            draft={draft}
            cursor={cursor}
            isPicked={isPicked}
            turned={turned}
            onPick={editing.pick}
            onPoint={editing.point}
          />
          <StatusLine {...status} isPlain={position !== undefined} />
        </div>
        <div className="editor-panel">
          <Palette draft={draft} onCard={editing.enter} />
          <div className="analysis-controls row">
            <IconButton icon={undo} label={t`Undo`} onClick={editing.undo} />
            <IconButton
              icon={icons.remove}
              label={t`Clear the board`}
              onClick={() => editing.replace(emptyDraft(draft.rules))}
            />
            <IconButton icon={icons.erase} label={t`Erase`} onClick={() => editing.enter(null)} />
            <Button label={t`Gap`} isSmall data-once onClick={() => editing.enter(GAP)} />
            <button type="button" className={position ? 'button small primary' : 'button small'} onClick={onAnalyse}>
              {t`Analyse`}
            </button>
          </div>
        </div>
        <Announcer {...editing.announcement} />
      </main>
      {dialog === 'rules' && <DraftRulesDialog draft={draft} onChange={editing.replace} onClose={close} />}
      {dialog === 'text' && <DraftTextDialog draft={draft} onChange={editing.replace} onClose={close} />}
    </div>
  );
}
