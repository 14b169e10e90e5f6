import { t } from '@lingui/core/macro';
import { cursorOf, type Game, type NodeId } from '../../game/index.ts';
import { makeDealFragment, makeGameFragment, makeGameJson, makeTextLog } from '../../share/index.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { useServices } from '../services.ts';
import { gameFileName } from './exporting.ts';
import { QrCode } from './QrCode.tsx';
import { linkTo, ShareForm, useWaysToSend } from './ShareForm.tsx';

interface Props {
  readonly game: Game;
  /** Where the line in the link and the text log ends. */
  readonly end?: NodeId;
  readonly onClose: () => void;
}

export function ShareDialog({ game, end = cursorOf(game), onClose }: Props) {
  const line = { ...game, trail: [end] };
  const { shareFile, saveFile } = useServices().sharing;
  const { deal, rules, board } = game;
  const { forLink, forText } = useWaysToSend(board ? t`A Gaps position` : t`Gaps, deal ${deal}`);
  const gameLink = linkTo(makeGameFragment(line));
  const dealLink = linkTo(makeDealFragment(deal, rules, board));
  const [logName, jsonName] = [gameFileName(game, 'txt'), gameFileName(game, 'json')];
  const logWays = forText(() => makeTextLog(line), logName);
  const jsonWays = {
    share: () => shareFile(jsonName, [makeGameJson(game)]),
    download: () => saveFile(jsonName, [makeGameJson(game)]),
  };
  return (
    <Dialog title={t`Share`} onClose={onClose}>
      <div className="dialog-body">
        <ShareForm
          title={t`This game, move by move`}
          note={t`The link holds the whole line of play.`}
          link={gameLink}
          ways={forLink(gameLink)}
        >
          <QrCode link={gameLink} />
        </ShareForm>
        <ShareForm
          title={board ? t`This position, as a challenge` : t`This deal, as a challenge`}
          note={t`The same cards and rules, with no spoilers.`}
          link={dealLink}
          ways={forLink(dealLink)}
        />
        <ShareForm title={t`Text log`} note={t`The moves as plain text.`} fileName={logName} ways={logWays} />
        <ShareForm
          title={t`JSON file`}
          note={t`Every event, undone branch and time.`}
          fileName={jsonName}
          ways={jsonWays}
        />
      </div>
    </Dialog>
  );
}
