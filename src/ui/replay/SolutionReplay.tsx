import { common } from '../../text/common.ts';
import { replay as text } from '../../text/replay.ts';
import { BackToGame, Page } from '../common/Page.tsx';
import { useLoaded } from '../common/useLoaded.ts';
import type { Route } from '../routes.ts';
import { useServices } from '../services.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

function Solution() {
  const { value: game, error, retry } = useLoaded(useServices().table.solution);
  if (game) return <ReplayScreen game={game} title={text.solutionTitle} startsPlaying />;
  const isSearching = game === undefined && !error;
  return (
    <Page title={text.solutionTitle}>
      <BackToGame text={error ? text.solverFailed : isSearching ? text.solving : text.noSolution} busy={isSearching}>
        {Boolean(error) && (
          <button type="button" className="button" onClick={retry}>
            {common.tryAgain}
          </button>
        )}
      </BackToGame>
    </Page>
  );
}

/** The address names the game, so that Back cannot spoil a later one and mark it as assisted. */
export default function SolutionReplay({ subject: id }: Route) {
  if (useServices().table.current().id === id) return <Solution />;
  return (
    <Page title={text.solutionTitle}>
      <BackToGame text={text.staleSolution} />
    </Page>
  );
}
