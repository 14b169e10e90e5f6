import './replay.css';
import { t } from '@lingui/core/macro';
import { useMachine } from '@xstate/react';
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Game } from '../../game/index.ts';
import { resultOf } from '../../play/choosing.ts';
import { recordHelp } from '../../play/help.ts';
import { isOver, phaseOf, rulesName } from '../../rules/index.ts';
import { mistakesOf } from '../../text/review.ts';
import { rulesTitle, setupTitle } from '../../text/rules.ts';
import { useTurned } from '../../ui/board/view.ts';
import { useLibrary, useTable } from '../../ui/context.ts';
import { type Action, IconButton } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { StatusLine } from '../../ui/kit/StatusLine.tsx';
import { useMedia } from '../../ui/kit/useMedia.ts';
import { confirmReview } from '../../ui/library/helpQuestion.tsx';
import { PageBar } from '../../ui/page/Page.tsx';
import { MistakeBoard } from '../review/MistakeBoard.tsx';
import { openingFrame } from '../review/model/moments.ts';
import type { Reviews } from '../review/model/reviews.ts';
import { ReviewLine } from '../review/ReviewLine.tsx';
import { reviewRemark } from '../review/reviewRemark.ts';
import { Summary } from '../review/Summary.tsx';
import { useOpenMistake } from '../review/useOpenMistake.ts';
import { useReview } from '../review/useReview.ts';
import { ShareDialog } from '../sharing/ShareDialog.tsx';
import { type ReviewStage, readBookmark, useBookmarking } from './bookmark.ts';
import { frameCaption } from './frames.ts';
import { type ReplayEvent, replayMachine } from './model/replayMachine.ts';
import { ReplayBoard } from './ReplayBoard.tsx';
import { ReplayControls } from './ReplayControls.tsx';
import { type PanelTab, ReplayPanel } from './ReplayPanel.tsx';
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
  const [{ value, context }, sendToMachine] = useMachine(replayMachine, {
    // A review waits on the board that the game ended with.
    input: { game, final: result.node, index: startsWithReview ? game.nodes[result.node].depth : 0 },
  });
  const { timeline, index, speed } = context;
  const [stage, setStage] = useState<ReviewStage>(bookmark?.review ?? (startsWithReview ? 'waiting' : 'off'));
  const isReview = stage !== 'off';
  useBookmarking(game, timeline, index, stage);
  const [dialog, setDialog] = useState<'more' | 'share' | null>(null);
  const [tab, setTab] = useState<PanelTab>(bookmark?.mode === 'history' ? 'moves' : 'mistakes');
  const reviewing = useReview(reviews, game, timeline, isReview);
  const { opened, open, finish, drop } = useOpenMistake({
    game,
    timeline,
    reviewing,
    onSeek: (to) => sendToMachine({ type: 'SEEK', index: to }),
    onFollow: (node) => sendToMachine(node === result.node ? { type: 'MODE', mode: 'line' } : { type: 'FOLLOW', node }),
    onReturn: () => setStage('on'),
  });
  const hasSidePanel = useMedia('(min-width: 75em) and (min-height: 34em)');
  const hasWideBar = useMedia('(min-width: 34em)');
  const positions = useMemo(() => timeline.frames.map((node) => game.nodes[node].position), [game, timeline]);
  const { playDeal, playFromHere, analyse } = usePlayActions(game, timeline, index);
  const turned = useTurned();
  const isPlaying = value === 'playing';
  // Whoever only opens a friend's win, and plays the deal themselves, has seen nothing.
  const [isUnseen, setUnseen] = useState(isSolution);
  if (isUnseen && (index > 0 || reviewing || dialog === 'more')) setUnseen(false);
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

  const finished = stage === 'waiting' && reviewing?.state === 'done' && reviewing.review;
  useLayoutEffect(() => {
    if (!finished) return;
    sendToMachine({ type: 'SEEK', index: openingFrame(finished) });
    setStage('on');
  }, [finished, sendToMachine]);

  const send = useCallback(
    (event: ReplayEvent) => {
      drop();
      setStage((now) => (now === 'waiting' ? 'on' : now));
      // On a phone the panel covers the board, so choosing from it closes it.
      if (event.type !== 'MODE') setDialog(null);
      sendToMachine(event);
    },
    [sendToMachine, drop],
  );
  const seek = (to: number) => send({ type: 'SEEK', index: to });

  async function toggleReview() {
    if (!isReview && !(await confirmReview({ table, library }, game))) return;
    if (timeline.mode !== 'line') send({ type: 'MODE', mode: 'line' });
    send({ type: isReview ? 'FIRST' : 'PAUSE' });
    setStage(isReview ? 'off' : 'waiting');
  }

  function chooseTab(chosen: PanelTab) {
    // Undos have no review.
    if (timeline.mode !== 'line') send({ type: 'MODE', mode: 'line' });
    setTab(chosen);
  }

  const isEarlier = table.current().id === game.id && result.attempt !== game.attempt;
  const caption = frameCaption(game, timeline, index, turned);
  // A game that is over can only be played afresh.
  const isAtEnd = isOver(phaseOf(positions[index]));
  const isFresh = isAtEnd || (index === 0 && (keep || game.origin === 'shared'));
  const ways = isAtEnd ? [playDeal] : isFresh ? [playDeal, playFromHere] : [playFromHere, playDeal];
  const toggle = { label: isReview ? t`Watch the replay` : t`Review`, run: toggleReview };
  const remark = {
    text: isUnseen ? t`Watching counts as help.` : caption,
    actions: isReview ? [ways[0]] : [ways[0], keep ?? toggle],
    ...(reviewing &&
      reviewRemark({ positions, index, caption, turned, isWaiting: stage === 'waiting' }, reviewing, open)),
  };
  const nextMistake = mistakesOf(reviewing?.review ?? null).find((mistake) => mistake.index > index);
  const round = reviewing?.review?.rounds.find(({ last }) => last >= index);
  const gameName = `${setupTitle(game)} · ${rulesTitle(rulesName(game.rules))}`;
  const title = isReview ? t`Review` : startsWithReview ? t`Replay` : undefined;

  const panel = (
    <ReplayPanel
      game={game}
      timeline={timeline}
      index={index}
      tab={isReview ? tab : null}
      onTab={chooseTab}
      summary={
        reviewing &&
        tab !== 'moves' && (
          <Summary reviewing={reviewing} part={tab} positions={positions} index={index} onSeek={seek} />
        )
      }
      hidesMoves={isUnseen}
      actions={[...ways, analyse, toggle, ...(keep ? [keep] : [])].filter((action) => !remark.actions.includes(action))}
      send={send}
    />
  );

  return (
    <div className="screen table-screen replay-screen with-controls">
      <PageBar
        // A new heading takes the focus from the button that has just gone.
        key={title}
        title={title}
        subtitle={isEarlier ? t`Earlier attempt` : hasWideBar ? gameName : undefined}
        onBack={opened ? finish : undefined}
      >
        <IconButton icon={icons.share} label={t`Share`} aria-haspopup="dialog" onClick={() => setDialog('share')} />
        {!hasSidePanel && (
          <IconButton icon={icons.more} label={t`More`} aria-haspopup="dialog" onClick={() => setDialog('more')} />
        )}
      </PageBar>
      <main className="replay">
        <div className="table">
          {opened && round ? (
            <MistakeBoard
              key={`${index} ${opened.startsAsking}`}
              {...opened}
              start={positions[index]}
              reached={positions[round.last]}
              chance={round.ended ? round.chance : undefined}
              onNext={nextMistake && (() => open({ ...opened, mistake: nextMistake }))}
              onClose={finish}
            />
          ) : (
            <>
              <ReplayBoard game={game} timeline={timeline} index={index} isPlaying={isPlaying} remark={remark}>
                {reviewing ? (
                  <ReviewLine status={remark} reviewing={reviewing} index={index} onSeek={seek} />
                ) : (
                  <StatusLine {...remark} isPlain={!isFresh} />
                )}
              </ReplayBoard>
              <div className={reviewing ? 'replay-controls with-graph' : 'replay-controls'}>
                <Scrubber
                  timeline={timeline}
                  index={index}
                  caption={caption}
                  review={reviewing?.review ?? null}
                  isGraph={reviewing !== null}
                  onSeek={seek}
                />
                <ReplayControls isPlaying={isPlaying} isQuiet={reviewing !== null} speed={speed} send={send} />
              </div>
            </>
          )}
        </div>
        {hasSidePanel && panel}
      </main>
      {dialog === 'more' && !hasSidePanel && (
        <Dialog title={gameName} className="tall" isBare onClose={() => setDialog(null)}>
          {panel}
        </Dialog>
      )}
      {dialog === 'share' && <ShareDialog game={game} result={result} onClose={() => setDialog(null)} />}
    </div>
  );
}
