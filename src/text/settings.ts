import type { SwitchName } from '../game/index.ts';

export const settings = {
  groups: { look: 'Look', aids: 'Aids', feel: 'Motion, sound and keys', data: 'Your games' },
  choices: {
    theme: { label: 'Theme', options: { system: 'System', light: 'Light', dark: 'Dark' } },
    direction: { label: 'Rows run', options: { auto: 'To fit', across: 'Across', down: 'Down' } },
    speed: { label: 'Animation', options: { slow: 'Slow', normal: 'Normal', fast: 'Fast', off: 'Off' } },
  },
  switches: {
    fourColours: ['Four-colour deck', 'Each suit has a colour of its own.'],
    clock: ['Clock', 'Show the time while you play.'],
    showWanted: ['Show what a gap takes', 'A faint card in each gap.'],
    markMovable: ['Mark cards that can move', 'A solid bar on the card.'],
    warnDeadGaps: ['Warn of dead gaps', 'A striped bar when the move would open a gap that takes nothing.'],
    markRuns: ['Tint the runs', 'Cards that are in place for good look settled.'],
    markNeighbours: ['Mark neighbours', 'Point at or hold a card to see the ones before and after it.'],
    previewChain: ['Preview the chain', 'Point at or hold a gap to see the moves it sets off.'],
    meter: ['Chance to win', 'The coach weighs each position as you play.'],
    sound: ['Sound', 'Quiet notes for moves, shuffles and wins.'],
    vibration: ['Vibration', 'On phones that have it.'],
    letterKeys: ['Letter keys', 'Type a card to play it, H for a hint, and so on.'],
  } satisfies Record<SwitchName, [label: string, note: string]>,
  dataNote: 'Games and settings stay on this device. There is no account, and nothing is sent anywhere.',
};
