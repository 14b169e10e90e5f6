import { t } from '@lingui/core/macro';
import { cursorOf, finalNode, type Game, type NodeId, ROOT, summarize } from '../../game/index.ts';
import { isAttempt } from '../../library/counting.ts';
import { sharing } from '../../platform/sharing.ts';
import { makeDealFragment, makeGameFragment, makeGameJson, makeTextLog } from '../../share/index.ts';
import { setupTitle } from '../../text/rules.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { gameFileName } from '../../ui/sharing/files.ts';
import { LinkForm, LocalNote, linkTo, ShareForm, waysForText } from '../../ui/sharing/ShareForm.tsx';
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
  const subject = `${t`Gaps Solitaire`} · ${setupTitle(game)}`;
  const gameLink = linkTo(makeGameFragment(line));
  const dealLink = linkTo(makeDealFragment(deal, rules, board));
  const [logName, jsonName] = [gameFileName(game, 'txt'), gameFileName(game, 'json')];
  const logWays = waysForText(subject, () => makeTextLog(line), logName);
  const jsonWays = {
    share: () => shareFile(jsonName, [makeGameJson(game)]),
    download: () => saveFile(jsonName, [makeGameJson(game)]),
  };
  const hasLine = finalNode(game) !== ROOT;
  const hasResult = hasLine && isAttempt(summarize(game));
  const dealForm = (
    <LinkForm
      subject={subject}
      title={board ? t`This position, unplayed` : t`This deal, unplayed`}
      note={t`The same cards and rules, with no spoilers.`}
      link={dealLink}
    />
  );
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      {hasResult ? <ResultMessage game={game} end={finalNode(game)} /> : dealForm}
      <LocalNote />
      {hasLine && <GifForm game={game} end={finalNode(game)} />}
      <details className="other-exports">
        <summary>{t`Other links and files`}</summary>
        {hasResult && dealForm}
        <LinkForm
          subject={subject}
          title={t`This game, move by move`}
          note={t`The link shows the whole line of play.`}
          link={gameLink}
          hasQrCode
        />
        <ShareForm title={t`Text log`} note={t`The moves as plain text.`} fileName={logName} ways={logWays} />
        <ShareForm
          title={t`JSON file`}
          note={t`Every event, undone branch and time.`}
          fileName={jsonName}
          ways={jsonWays}
        />
      </details>
    </Dialog>
  );
}
