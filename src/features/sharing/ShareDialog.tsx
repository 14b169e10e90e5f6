import { t } from '@lingui/core/macro';
import { type Game, type GameResult, isOwnAttempt, ROOT } from '../../game/index.ts';
import { sharing } from '../../platform/sharing.ts';
import { makeDealFragment, makeGameFragment, makeGameJson, makeTextLog } from '../../share/index.ts';
import { whichResultText } from '../../text/results.ts';
import { setupTitle } from '../../text/rules.ts';
import { useTable } from '../../ui/context.ts';
import { Dialog } from '../../ui/kit/Dialog.tsx';
import { gameFileName } from '../../ui/sharing/files.ts';
import { LinkForm, LocalNote, linkTo, ShareForm, waysForText } from '../../ui/sharing/ShareForm.tsx';
import { ResultMessage } from '../challenges/ResultMessage.tsx';
import { GifForm } from './GifForm.tsx';

interface Props {
  readonly game: Game;
  /** Every form but the JSON tells of this one result. */
  readonly result: GameResult;
  readonly onClose: () => void;
}

export function ShareDialog({ game, result, onClose }: Props) {
  const end = result.node;
  const which = useTable().current().id === game.id && whichResultText(game, result);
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
  const hasLine = end !== ROOT;
  const hasResult = hasLine && isOwnAttempt(game);
  const dealForm = (
    <LinkForm
      subject={subject}
      title={board ? t`This board, unplayed` : t`This deal, unplayed`}
      note={t`The same cards and rules, with no spoilers.`}
      link={dealLink}
    />
  );
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      {which && <p>{which}</p>}
      {hasResult ? <ResultMessage game={game} result={result} /> : dealForm}
      <LocalNote />
      {hasLine && <GifForm game={game} end={end} />}
      <details className="other-exports">
        <summary>{t`Other links and files`}</summary>
        {hasResult && dealForm}
        <LinkForm
          subject={subject}
          title={t`This game, move by move`}
          note={t`The link opens a replay.`}
          link={gameLink}
          hasQrCode
        />
        <ShareForm title={t`Text file`} note={t`The moves as plain text.`} fileName={logName} ways={logWays} />
        <ShareForm
          title={t`JSON file`}
          note={t`Every move with its time, also those that were undone.`}
          fileName={jsonName}
          ways={jsonWays}
        />
      </details>
    </Dialog>
  );
}
