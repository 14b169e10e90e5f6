import { t } from '@lingui/core/macro';
import { cursorOf, finalNode, type Game, type NodeId, ROOT, summarize } from '../../game/index.ts';
import { isAttempt } from '../../library/counting.ts';
import { sharing } from '../../platform/sharing.ts';
import { makeDealFragment, makeGameFragment, makeGameJson, makeTextLog } from '../../share/index.ts';
import { setupTitle } from '../../text/rules.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { gameFileName } from '../../ui/sharing/files.ts';
import { QrCode } from '../../ui/sharing/QrCode.tsx';
import { LocalNote, linkTo, ShareForm, useWaysToSend } from '../../ui/sharing/ShareForm.tsx';
import { ResultMessage } from '../challenges/ResultMessage.tsx';
import { GifForm } from './GifForm.tsx';

interface Props {
  readonly game: Game;
  /** Where the line in the link and the text log ends. */
  readonly end?: NodeId;
  readonly onClose: () => void;
}

export function ShareDialog({ game, end = cursorOf(game), onClose }: Props) {
  const line = { ...game, trail: [end] };
  const { shareFile, saveFile } = sharing;
  const { deal, rules, board } = game;
  const { forLink, forText } = useWaysToSend(`${t`Gaps Solitaire`} · ${setupTitle(game)}`);
  const gameLink = linkTo(makeGameFragment(line));
  const dealLink = linkTo(makeDealFragment(deal, rules, board));
  const [logName, jsonName] = [gameFileName(game, 'txt'), gameFileName(game, 'json')];
  const logWays = forText(() => makeTextLog(line), logName);
  const jsonWays = {
    share: () => shareFile(jsonName, [makeGameJson(game)]),
    download: () => saveFile(jsonName, [makeGameJson(game)]),
  };
  const hasLine = finalNode(game) !== ROOT;
  const hasResult = hasLine && isAttempt(summarize(game));
  const dealForm = (
    <ShareForm
      title={board ? t`This position, unplayed` : t`This deal, unplayed`}
      note={t`The same cards and rules, with no spoilers.`}
      link={dealLink}
      ways={forLink(dealLink)}
    />
  );
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <div className="dialog-body">
        {hasResult ? <ResultMessage game={game} end={finalNode(game)} /> : dealForm}
        <LocalNote />
        {hasLine && <GifForm game={game} end={finalNode(game)} />}
        <details className="other-exports">
          <summary>{t`Other links and files`}</summary>
          {hasResult && dealForm}
          <ShareForm
            title={t`This game, move by move`}
            note={t`The link shows the whole line of play.`}
            link={gameLink}
            ways={forLink(gameLink)}
          >
            <QrCode link={gameLink} />
          </ShareForm>
          <ShareForm title={t`Text log`} note={t`The moves as plain text.`} fileName={logName} ways={logWays} />
          <ShareForm
            title={t`JSON file`}
            note={t`Every event, undone branch and time.`}
            fileName={jsonName}
            ways={jsonWays}
          />
        </details>
      </div>
    </Dialog>
  );
}
