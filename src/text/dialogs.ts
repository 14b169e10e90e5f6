import { MAX_DEAL, type Rules } from '../rules/index.ts';
import { counted } from './format.ts';

export const menu = {
  title: 'Menu',
  thisGame: 'This game',
  coach: 'Coach',
  more: 'More',
  restart: 'Restart this deal',
  replay: 'Watch the replay',
  share: 'Share or export',
  listMoves: 'List possible moves',
  autoplay: 'Play it for me',
  review: 'Review my moves',
  solution: 'Show a solution',
  assistedNote: 'counts as assisted',
  keys: 'Keyboard shortcuts',
  install: 'Install the app',
};

export const ruleWords = {
  shuffles: 'Shuffles',
  unlimited: 'Unlimited',
  none: 'None',
  twos: { label: 'A 2 that starts a row', locked: 'Is locked', free: 'May change rows' },
  gaps: { label: 'Gaps after a shuffle', 'after-run': 'Follow the runs', random: 'Fall at random' },
  suits: { label: 'Suits of the rows', any: 'Any suit, any row', aces: 'Fixed by Aces' },
  early: { label: 'Shuffling', no: 'Only when stuck', yes: 'At any time' },
};

export function rulesInBrief({ shuffles, twos, gaps, suits, early }: Rules): string {
  const count =
    shuffles === 'unlimited' ? 'Unlimited shuffles' : shuffles === 0 ? 'No shuffle' : counted(shuffles, 'shuffle');
  return [
    early === 'yes' && shuffles !== 0 ? `${count} at any time` : count,
    suits === 'aces' ? 'suits fixed by Aces' : twos === 'free' ? '2s may change rows' : '2s lock in place',
    ...(gaps === 'random' ? ['gaps fall at random'] : []),
  ].join(', ');
}

export const newGame = {
  title: 'New game',
  dealLegend: 'Cards',
  deals: {
    random: 'Random',
    daily: 'Today’s deal',
    winnable: 'Winnable',
    'winnable-without-shuffle': 'Winnable without a shuffle',
  },
  number: 'Or a deal number',
  numberHint: `1 to ${MAX_DEAL}`,
  rulesLegend: 'Rules',
  kept: 'Your current game stays in History.',
  start: 'Deal',
  searching: 'Looking for a deal and proving that it can be won…',
  notFound: 'No such deal was found this time. Try again, or allow more shuffles.',
  failed: 'The coach could not run, so no deal can be proven. A random deal still works.',
};

export const keys = {
  title: 'Keyboard shortcuts',
  listLabel: 'Keys',
  lettersOff: 'Letter and number keys are switched off in Settings.',
  list: (command: string): readonly (readonly [keys: readonly string[], does: string])[] => [
    [['←', '↑', '→', '↓'], 'Move around the board'],
    [['Home', 'End'], 'Start or end of the row'],
    [['Enter', 'Space'], 'Move this card, or fill this gap'],
    [['N', 'P'], 'Next or previous legal move'],
    [['8S', '10H', 'QD'], 'Type a card to play it'],
    [['1', '2', '3', '4'], 'Choose the row for a 2'],
    [['Esc'], 'Cancel a choice, or stop the coach'],
    [['F'], 'Find a card: F, then the card'],
    [['R'], 'Read this row'],
    [['M'], 'List the possible moves'],
    [['H'], 'Hint'],
    [['S'], 'Shuffle'],
    [[`${command}+Z`, 'U'], 'Undo'],
    [[`${command}+Shift+Z`, `${command}+Y`], 'Redo'],
    [['?'], 'This list'],
  ],
  replayTitle: 'In a replay',
  replay: [
    [['Space'], 'Play or pause'],
    [['←', '→'], 'Step; hold to repeat'],
    [['Page Up', 'Page Down'], 'Previous or next shuffle'],
    [['Home', 'End'], 'First or last step'],
  ] as const,
};

export const iosInstall = {
  title: 'Install Gaps',
  steps: ['Tap the Share button of your browser.', 'Choose “Add to Home Screen”.', 'Open Gaps from its new icon.'],
  note: 'The installed app works offline and keeps its games apart from the browser’s. To take yours along, save a backup here and restore it there.',
};
