import { common } from '../../text/common.ts';
import { replay as text } from '../../text/replay.ts';
import { Page, Placeholder } from '../common/Page.tsx';
import { useLoaded } from '../common/useLoaded.ts';
import { href } from '../routes.ts';
import { useServices } from '../services.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

export default function SolutionReplay() {
  const { value: game, error, retry } = useLoaded(useServices().table.solution);
  if (game) return <ReplayScreen game={game} title={text.solutionTitle} startsPlaying />;
  const isSearching = game === undefined && !error;
  return (
    <Page title={text.solutionTitle}>
      <Placeholder text={error ? text.solverFailed : isSearching ? text.solving : text.noSolution} busy={isSearching}>
        <a className="button primary" href={href('table')}>
          {common.toTable}
        </a>
        {Boolean(error) && (
          <button type="button" className="button" onClick={retry}>
            {common.tryAgain}
          </button>
        )}
      </Placeholder>
    </Page>
  );
}
