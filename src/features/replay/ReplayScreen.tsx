import './replay.css';
import { t } from '@lingui/core/macro';
import { useMachine } from '@xstate/react';
import { useCallback, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { finalNode, type Game } from '../../game/index.ts';
import { rulesName } from '../../rules/index.ts';
import { mistakesOf } from '../../text/review.ts';
import { dealTitle, rulesTitle } from '../../text/rules.ts';
import { useTurned } from '../../ui/board/view.ts';
import { Announcer } from '../../ui/kit/Announcer.tsx';
import { type Action, Actions, Button, IconButton } from '../../ui/kit/buttons.tsx';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { Choices } from '../../ui/kit/fields.tsx';
import * as icons from '../../ui/kit/icons.ts';
import { useMedia } from '../../ui/kit/useMedia.ts';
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

interface Props {
  readonly game: Game;
  readonly reviews: Reviews;
  /** Offered for a game that is not in the library. */
  readonly keep?: Action;
  readonly startsWithReview?: boolean;
  readonly startsPlaying?: boolean;
}

export function ReplayScreen({ game, reviews, keep, startsWithReview = false, startsPlaying }: Props) {
  const [bookmark] = useState(() => readBookmark(game));
  const [{ value, context }, sendToMachine] = useMachine(replayMachine, { input: { game } });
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
    onFollow: (node) =>
      sendToMachine(node === finalNode(game) ? { type: 'MODE', mode: 'line' } : { type: 'FOLLOW', node }),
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
    () => timeline.mode === 'line' && timeline.frames.at(-1) !== finalNode(game),
    [game, timeline],
  );
  const turned = useTurned();
  const isPlaying = value === 'playing';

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

  function toggleReview() {
    send(timeline.mode === 'line' ? { type: 'PAUSE' } : { type: 'MODE', mode: 'line' });
    setWantsReview(!reviewing);
    setWantsSummary(!reviewing);
  }

  const caption = frameCaption(game, timeline, index, turned);
  const mainAction = index === 0 && (keep || game.origin === 'shared') ? playDeal : playFromHere;
  const otherAction = mainAction === playDeal ? playFromHere : playDeal;
  const actions = [mainAction, ...(hasSidePanel ? [otherAction] : []), ...(keep ? [keep] : [])];
  const status = {
    text: caption,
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
      <MoveList key={timeline.mode} game={game} timeline={timeline} index={listIndex} turned={turned} send={send} />
      {!hasSidePanel && (
        <Actions actions={[otherAction, analyse, { label: t`Share`, run: () => setDialog('share') }]} />
      )}
    </div>
  );

  return (
    <div className="screen table-screen replay-screen with-controls">
      <PageBar
        subtitle={`${dealTitle(game.deal, game.board !== undefined)} · ${rulesTitle(rulesName(game.rules))}`}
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
      {dialog === 'share' && <ShareDialog game={game} end={finalNode(game)} onClose={() => setDialog(null)} />}
    </div>
  );
}
