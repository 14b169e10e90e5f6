import './replay.css';
import { t } from '@lingui/core/macro';
import { useMachine } from '@xstate/react';
import { useCallback, useDeferredValue, useEffect, useMemo, useState } from 'react';
import type { Game } from '../../game/index.ts';
import { resultOf } from '../../play/choosing.ts';
import { recordHelp } from '../../play/help.ts';
import { isOver, phaseOf, rulesName } from '../../rules/index.ts';
import { mistakesOf } from '../../text/review.ts';
import { rulesTitle, setupTitle } from '../../text/rules.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { Announcer } from '../../ui/kit/Announcer.tsx';
import { type Action, Actions, Button, IconButton } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { Choices } from '../../ui/kit/fields.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { confirmReview } from '../../ui/library/helpQuestion.tsx';
import { PageBar } from '../../ui/page/Page.tsx';
import { MistakeBoard } from '../review/MistakeBoard.tsx';
import type { Reviews } from '../review/model/reviews.ts';
import { reviewStatus } from '../review/reviewStatus.ts';
import { Summary } from '../review/Summary.tsx';
import { useOpenMistake } from '../review/useOpenMistake.ts';
import { useReview } from '../review/useReview.ts';
import { ShareDialog } from '../sharing/ShareDialog.tsx';
import { readBookmark, useBookmarking } from './bookmark.ts';
import { frameCaption } from './frames.ts';
import { MoveList } from './MoveList.tsx';
import { type ReplayEvent, replayMachine } from './model/replayMachine.ts';
import { ReplayBoard } from './ReplayBoard.tsx';
import { ReplayControls } from './ReplayControls.tsx';
import { Scrubber } from './Scrubber.tsx';
import { usePlayActions } from './usePlayActions.ts';

export interface ReplayProps {
  readonly game: Game;
  readonly reviews: Reviews;
  /** Offered for a game that is not in the library. */
  readonly keep?: Action;
  readonly startsWithReview?: boolean;
  readonly startsPlaying?: boolean;
}

export function Replay({
  game,
  reviews,
  keep,
  startsWithReview = false,
  startsPlaying,
  isSolution,
}: ReplayProps & { isSolution: boolean }) {
  const [table, library] = [useTable(), useLibrary()];
  const [result] = useState(() => resultOf(table, game));
  const [bookmark] = useState(() => readBookmark(game));
  const [{ value, context }, sendToMachine] = useMachine(replayMachine, { input: { game, final: result.node } });
  const { timeline, index, speed } = context;
  const [wantsReview, setWantsReview] = useState(startsWithReview);
  // Without room for a panel, the summary takes the board's place until the player turns to the game.
  const [wantsSummary, setWantsSummary] = useState(startsWithReview && (bookmark?.isOnSummary ?? true));
  useBookmarking(game, timeline, index, wantsSummary);
  const [dialog, setDialog] = useState<'moves' | 'share' | null>(null);
  const reviewing = useReview(reviews, game, timeline, wantsReview);
  const { opened, open, finish, drop } = useOpenMistake({
    game,
    timeline,
    reviewing,
    onSeek: (to) => sendToMachine({ type: 'SEEK', index: to }),
    onFollow: (node) => sendToMachine(node === result.node ? { type: 'MODE', mode: 'line' } : { type: 'FOLLOW', node }),
    onReturn({ opener }) {
      setWantsReview(true);
      setWantsSummary(opener !== 'status');
    },
  });
  const hasSidePanel = useMedia('(min-width: 75em) and (min-height: 34em)');
  const positionAt = (frame: number) => game.nodes[timeline.frames[frame]].position;
  const { playDeal, playFromHere, analyse } = usePlayActions(game, timeline, index);
  // The board answers a seek first, and the list follows.
  const listIndex = Math.min(useDeferredValue(index), timeline.frames.length - 1);
  const isOnBranch = useMemo(
    () => timeline.mode === 'line' && timeline.frames.at(-1) !== result.node,
    [result, timeline],
  );
  const turned = useTurned();
  const isPlaying = value === 'playing';
  // Whoever only opens a friend's win, and plays the deal themselves, has seen nothing.
  const [isUnseen, setUnseen] = useState(isSolution);
  if (isUnseen && (index > 0 || reviewing || dialog === 'moves')) setUnseen(false);
  const help = isSolution && !isUnseen ? 'solution' : reviewing ? 'hint' : undefined;
  useEffect(() => {
    if (help) void recordHelp({ table, library }, game, help);
  }, [help, table, library, game]);

  useEffect(() => {
    if (bookmark && bookmark.node < game.nodes.length) {
      sendToMachine(
        bookmark.mode === 'line' ? { type: 'FOLLOW', node: bookmark.node } : { type: 'MODE', mode: 'history' },
      );
      sendToMachine({ type: 'SEEK', index: bookmark.index });
    } else if (startsPlaying) sendToMachine({ type: 'PLAY' });
  }, [game, bookmark, startsPlaying, sendToMachine]);

  const send = useCallback(
    (event: ReplayEvent) => {
      drop();
      setWantsSummary(false);
      // On a phone the list covers the board, so choosing from it closes it.
      if (event.type !== 'MODE') setDialog(null);
      sendToMachine(event);
    },
    [sendToMachine, drop],
  );
  const seek = (to: number) => send({ type: 'SEEK', index: to });

  function showSummary() {
    send({ type: 'PAUSE' });
    setWantsSummary(true);
  }

  async function toggleReview() {
    if (!reviewing && !(await confirmReview({ table, library }, game))) return;
    send(timeline.mode === 'line' ? { type: 'PAUSE' } : { type: 'MODE', mode: 'line' });
    setWantsReview(!reviewing);
    setWantsSummary(!reviewing);
  }

  const isEarlier = table.current().id === game.id && result.attempt !== game.attempt;
  const caption = frameCaption(game, timeline, index, turned);
  // A game that is over can only be played afresh.
  const isAtEnd = isOver(phaseOf(positionAt(index)));
  const isFresh = isAtEnd || (index === 0 && (keep || game.origin === 'shared'));
  const [mainAction, ...others] = isAtEnd ? [playDeal] : isFresh ? [playDeal, playFromHere] : [playFromHere, playDeal];
  const actions = [mainAction, ...(hasSidePanel ? others : []), ...(keep ? [keep] : [])];
  const status = {
    text: isUnseen ? t`Watching their win counts as help, if you go on to win this deal.` : caption,
    actions,
    ...(reviewing && reviewStatus({ positionAt, index, caption, turned }, reviewing, open)),
  };

  const summary = reviewing && <Summary reviewing={reviewing} positionAt={positionAt} onSeek={seek} onOpen={open} />;
  const showsSummary = summary && wantsSummary && !hasSidePanel && !opened;
  const nextMistake = mistakesOf(reviewing?.review ?? null).find((mistake) => mistake.index > index);
  const roundEnd = (timeline.shuffles.find((frame) => frame > index) ?? timeline.frames.length) - 1;

  const panel = (
    <div className="replay-panel">
      {hasSidePanel && summary}
      <Choices
        legend={t`Show`}
        hideLegend
        options={{ line: t`Final line`, history: t`As it happened` }}
        value={isOnBranch ? null : timeline.mode}
        onChange={(mode) => send({ type: 'MODE', mode })}
      />
      {!isUnseen && (
        <MoveList key={timeline.mode} game={game} timeline={timeline} index={listIndex} turned={turned} send={send} />
      )}
      {!hasSidePanel && <Actions actions={[...others, analyse, { label: t`Share`, run: () => setDialog('share') }]} />}
    </div>
  );

  return (
    <div className="screen table-screen replay-screen with-controls">
      <PageBar
        subtitle={isEarlier ? t`Your earlier attempt` : `${setupTitle(game)} · ${rulesTitle(rulesName(game.rules))}`}
        onBack={opened ? finish : undefined}
      >
        <Button label={t`Review`} isSmall aria-pressed={reviewing !== null} onClick={toggleReview} />
        {reviewing && !hasSidePanel && <IconButton icon={icons.review} label={t`Summary`} onClick={showSummary} />}
        {(hasSidePanel || !reviewing) && (
          <IconButton icon={icons.analyse} label={analyse.label} onClick={analyse.run} />
        )}
        {hasSidePanel ? (
          <IconButton icon={icons.share} label={t`Share`} onClick={() => setDialog('share')} />
        ) : (
          <IconButton
            icon={icons.list}
            label={t({ message: 'Moves', context: 'a list of them' })}
            aria-haspopup="dialog"
            onClick={() => setDialog('moves')}
          />
        )}
      </PageBar>
      <main className="replay">
        <div className="table">
          {opened && (
            <MistakeBoard
              key={`${index} ${opened.startsAsking}`}
              {...opened}
              start={positionAt(index)}
              reached={positionAt(roundEnd)}
              onNext={nextMistake && (() => open({ ...opened, mistake: nextMistake }))}
              onDone={finish}
            />
          )}
          {showsSummary && (
            <div className="summary-page">
              {summary}
              <Announcer
                text={reviewStatus({ positionAt, index: 0, caption, turned }, reviewing, open).text}
                serial={0}
              />
            </div>
          )}
          {!opened && !showsSummary && (
            <ReplayBoard game={game} timeline={timeline} index={index} isPlaying={isPlaying} status={status} />
          )}
          {!opened && (
            <div className="replay-controls">
              {reviewing?.state === 'working' && (
                <progress aria-label={t`Reviewing each move…`} value={reviewing.review?.progress} />
              )}
              <Scrubber
                timeline={timeline}
                index={index}
                caption={caption}
                review={reviewing?.review ?? null}
                isGraph={reviewing !== null}
                onSeek={seek}
              />
              <ReplayControls isPlaying={isPlaying} speed={speed} send={send} />
            </div>
          )}
        </div>
        {hasSidePanel && panel}
      </main>
      {dialog === 'moves' && !hasSidePanel && (
        <Dialog
          title={t({ message: 'Moves', context: 'a list of them' })}
          className="tall"
          isBare
          onClose={() => setDialog(null)}
        >
          {panel}
        </Dialog>
      )}
      {dialog === 'share' && <ShareDialog game={game} result={result} onClose={() => setDialog(null)} />}
    </div>
  );
}
