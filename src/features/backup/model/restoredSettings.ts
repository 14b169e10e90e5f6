import { choiceTimes, DEFAULT_SETTINGS, type Settings, TIMED_SETTINGS } from '../../../game/index.ts';
import { DEFAULT_RULES, sameRules } from '../../../rules/index.ts';

const ON = [true];

/** The choices that help a player to see or to tap. */
const AIDS: { readonly [Name in keyof Settings]?: readonly Settings[Name][] } = {
  deck: ['large'],
  hold: ['long', 'off'],
  speed: ['slow', 'off'],
  fourColours: ON,
  largeText: ON,
  wholeCards: ON,
  slowTaps: ON,
  showWanted: ON,
  markMovable: ON,
  warnDeadGaps: ON,
  markRuns: ON,
  linkSequences: ON,
  markNeighbours: ON,
  previewChain: ON,
};

/** Each setting comes from the side where it was chosen last, except that an aid that was chosen here stays. */
export function restoredSettings(here: Settings, backedUp: Settings, hasPlayedHere: boolean): Settings {
  const [ours, theirs] = [choiceTimes(here), choiceTimes(backedUp)];
  const isAidHere = (name: keyof Settings) => name in ours && AIDS[name]?.some((aid) => aid === here[name]);
  const taken = TIMED_SETTINGS.filter((name) => theirs[name] > (ours[name] ?? 0) && !isAidHere(name));
  // What an earlier release had on by default comes along too, though nobody chose it.
  const inherited = TIMED_SETTINGS.filter(
    (name) => !(name in ours || name in theirs) && backedUp[name] !== DEFAULT_SETTINGS[name],
  );
  // Rules that were stored without a time still count as chosen, unless this is a new device with the default.
  const wereNeverChosen = !hasPlayedHere && here.rulesChosenAt === 0 && sameRules(here.rules, DEFAULT_RULES);
  const { rules, rulesChosenAt } = wereNeverChosen || backedUp.rulesChosenAt > here.rulesChosenAt ? backedUp : here;
  const bringsLargeDeck = taken.includes('deck') && backedUp.deck === 'large';
  return {
    ...here,
    ...Object.fromEntries([...taken, ...inherited].map((name) => [name, backedUp[name]])),
    chosenAt: { ...ours, ...Object.fromEntries(taken.map((name) => [name, theirs[name]])) },
    changedAt: Math.max(here.changedAt, backedUp.changedAt),
    deckBefore: bringsLargeDeck ? (backedUp.deckBefore ?? here.deck) : here.deckBefore,
    lessonDone: here.lessonDone || backedUp.lessonDone,
    rules,
    rulesChosenAt,
  };
}
