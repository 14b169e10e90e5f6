import './replay.css';
import { t } from '@lingui/core/macro';
import { useMachine } from '@xstate/react';
import { useCallback, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { type ReplayEvent, replayMachine } from '../../../machines/replay.ts';
import { finalNode, type Game } from '../../game/index.ts';
import type { Action } from '../../play/notices.ts';
import { type Judgement, rulesName } from '../../rules/index.ts';
import { dealTitle, rulesTitle } from '../../text/rules.ts';
import { useTurned } from '../board/view.ts';
import { ShareDialog } from '../exchange/ShareDialog.tsx';
import { Actions, IconButton } from '../kit/buttons.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Choices } from '../kit/fields.tsx';
import * as icons from '../kit/moreIcons.ts';
import { useMedia } from '../kit/useMedia.ts';
import { PageBar } from '../shell/Page.tsx';
import { frameCaption, stepFrom } from './frames.ts';
import { MoveList } from './MoveList.tsx';
import { Retry } from './Retry.tsx';
import { ReviewPanel } from './ReviewPanel.tsx';
import { reviewStatus } from './review.ts';
import { Scrubber } from './Scrubber.tsx';
import { Transport } from './Transport.tsx';
import { usePlayActions } from './usePlayActions.ts';
import { useReview } from './useReview.ts';
import { Watching } from './Watching.tsx';

interface Props {
  readonly game: Game;
  readonly title: string;
  /** Offered for a game that is not in the library. */
  readonly keep?: Action;
  readonly startsWithReview?: boolean;
  readonly startsPlaying?: boolean;
}

export function ReplayScreen({ game, title, keep, startsWithReview = false, startsPlaying }: Props) {
  const [{ value, context }, sendToMachine] = useMachine(replayMachine, { input: { game } });
  const { timeline, index, speed } = context;
  const [wantsReview, setWantsReview] = useState(startsWithReview);
  const [retried, setRetried] = useState<Judgement | null>(null);
  const [dialog, setDialog] = useState<'moves' | 'share' | null>(null);
  const reviewing = useReview(game, timeline, wantsReview);
  const hasSidePanel = useMedia('(min-width: 75em) and (min-height: 34em)');
  const { position } = game.nodes[timeline.frames[index]];
  const { playDeal, playFromHere } = usePlayActions(game, timeline.frames[index]);
  // The board answers a seek first, and the list follows.
  const listIndex = Math.min(useDeferredValue(index), timeline.frames.length - 1);
  const isOnBranch = useMemo(
    () => timeline.mode === 'line' && timeline.frames.at(-1) !== finalNode(game),
    [game, timeline],
  );
  const turned = useTurned();
  const isPlaying = value === 'playing';

  useEffect(() => {
    if (startsPlaying) sendToMachine({ type: 'PLAY' });
  }, [startsPlaying, sendToMachine]);

  const send = useCallback(
    (event: ReplayEvent) => {
      setRetried(null);
      // On a phone the list covers the board, so choosing from it closes it.
      if (event.type !== 'MODE') setDialog(null);
      sendToMachine(event);
    },
    [sendToMachine],
  );
  const seek = (to: number) => send({ type: 'SEEK', index: to });

  function retry(mistake: Judgement) {
    seek(mistake.index);
    setRetried(mistake);
  }

  function toggleReview() {
    send(timeline.mode === 'line' ? { type: 'PAUSE' } : { type: 'MODE', mode: 'line' });
    setWantsReview(!reviewing);
  }

  const caption = frameCaption(game, timeline, index, turned);
  const mainAction = index === 0 && (keep || game.origin === 'shared') ? playDeal : playFromHere;
  const otherAction = mainAction === playDeal ? playFromHere : playDeal;
  const actions = [mainAction, ...(hasSidePanel ? [otherAction] : []), ...(keep ? [keep] : [])];
  const status = {
    text: caption,
    actions,
    ...(reviewing && reviewStatus({ game, timeline, index, caption, turned }, reviewing, retry)),
  };

  const panel = (
    <div className="replay-panel">
      {reviewing && <ReviewPanel game={game} timeline={timeline} reviewing={reviewing} onSeek={seek} onRetry={retry} />}
      <Choices
        legend={t`Show`}
        hideLegend
        options={{ line: t`Final line`, history: t`As it happened` }}
        value={isOnBranch ? null : timeline.mode}
        onChange={(mode) => send({ type: 'MODE', mode })}
      />
      <MoveList key={timeline.mode} game={game} timeline={timeline} index={listIndex} turned={turned} send={send} />
      {!hasSidePanel && <Actions actions={[otherAction, { label: t`Share`, run: () => setDialog('share') }]} />}
    </div>
  );

  return (
    <div className="screen table-screen replay-screen">
      <PageBar title={title} subtitle={`${dealTitle(game.deal)} · ${rulesTitle(rulesName(game.rules))}`}>
        <button type="button" className="button small" aria-pressed={reviewing !== null} onClick={toggleReview}>
          {t`Review`}
        </button>
        {hasSidePanel ? (
          <IconButton icon={icons.share} label={t`Share`} onClick={() => setDialog('share')} />
        ) : (
          <IconButton icon={icons.list} label={t`Moves`} aria-haspopup="dialog" onClick={() => setDialog('moves')} />
        )}
      </PageBar>
      <main className="replay">
        <div className="table">
          {retried ? (
            <Retry
              key={index}
              start={position}
              played={stepFrom(game, timeline, index)}
              mistake={retried}
              onDone={() => setRetried(null)}
            />
          ) : (
            <Watching game={game} timeline={timeline} index={index} isPlaying={isPlaying} status={status} />
          )}
          <div className="replay-controls">
            {reviewing?.state === 'working' && (
              <progress aria-label={t`Reviewing each move…`} value={reviewing.review?.progress ?? 0} />
            )}
            <Scrubber
              timeline={timeline}
              index={index}
              caption={caption}
              review={reviewing?.review ?? null}
              isGraph={reviewing !== null}
              onSeek={seek}
            />
            <Transport isPlaying={isPlaying} speed={speed} send={send} />
          </div>
        </div>
        {hasSidePanel && panel}
      </main>
      {dialog === 'moves' && !hasSidePanel && (
        <Dialog title={t`Moves`} className="tall" onClose={() => setDialog(null)}>
          {panel}
        </Dialog>
      )}
      {dialog === 'share' && <ShareDialog game={game} end={finalNode(game)} onClose={() => setDialog(null)} />}
    </div>
  );
}
