import { type Game, positionOf } from '../game/index.ts';
import { phaseOf } from '../rules/index.ts';
import { notices as text } from '../text/notices.ts';
import { loadExporting } from '../ui/exchange/load.ts';
import type { Services } from '../ui/services.ts';
import { isInstalled } from './install.ts';
import { slot } from './webStorage.ts';

const WORTH_KEEPING_EVENTS = 20;

/**
 * Asks the browser never to evict the games. Some browsers put that to the player, so it waits until they have played
 * a game out, or left a real one for the next.
 */
export function askForPersistence(services: Services): void {
  const { table, notices, install } = services;
  const suggested = slot('localStorage', 'backup-suggested');
  let hasAsked = false;
  let lastPlayed: Game | undefined;

  async function ask() {
    if (hasAsked) return;
    hasAsked = true;
    const isGranted = await navigator.storage?.persist?.().catch(() => false);
    if (isGranted || suggested.read()) return;
    suggested.write(true);
    const backUp = { label: text.backUp, run: async () => (await loadExporting()).downloadBackup(services) };
    const offers = install.get() === 'prompt' ? [{ label: text.install, run: install.prompt }] : [];
    notices.show({
      key: 'persistence',
      lasts: 'screen',
      text: text.mayBeCleared(isInstalled()),
      actions: [...offers, backUp],
    });
  }

  table.game.on('played', ({ game }) => {
    lastPlayed = game;
    if (['won', 'lost'].includes(phaseOf(positionOf(game)))) void ask();
  });
  table.game.on('dealt', () => {
    if (lastPlayed && lastPlayed.events.length >= WORTH_KEEPING_EVENTS) void ask();
  });
}
