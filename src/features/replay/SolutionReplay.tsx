import { t } from '@lingui/core/macro';
import { useLoaded } from '../../ui/kit/useLoaded.ts';
import type { Route } from '../../ui/navigation/addresses.ts';
import { BackToGame, Page } from '../../ui/page/Page.tsx';
import { useServices } from '../../ui/services.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

function Solution() {
  const { value: game, error, retry } = useLoaded(useServices().table.solution);
  if (game) return <ReplayScreen game={game} title={t`Solution`} startsPlaying />;
  const isSearching = game === undefined && !error;
  return (
    <Page title={t`Solution`}>
      <BackToGame
        text={
          error
            ? t`The coach could not run. Your game is as you left it.`
            : isSearching
              ? t`Looking for a line that wins this deal…`
              : t`No winning line was found. This deal may have none under these rules.`
        }
        busy={isSearching}
      >
        {Boolean(error) && (
          <button type="button" className="button" onClick={retry}>
            {t`Try again`}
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
    <Page title={t`Solution`}>
      <BackToGame text={t`That solution was for a game that is no longer on the table.`} />
    </Page>
  );
}
