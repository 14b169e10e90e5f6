import type { EventRecord } from '../../src/store/eventRecords.ts';

// These functions are sent to the page, so they can use nothing from outside themselves.

/** Logs the length of a game's log each time the database reports an append as committed. */
export function reportCommits(): void {
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (record: EventRecord) {
    this.transaction.addEventListener('complete', () =>
      console.log('committed', record.game, record.seq + record.events.length),
    );
    return add.call(this, record);
  };
}

/** Types a line from step `from`, and logs each step as it shows. */
export async function typeSteps([keys, from]: readonly [string[], number]): Promise<void> {
  for (let step = from; step < keys.length; step++) {
    for (const key of keys[step]) {
      dispatchEvent(new KeyboardEvent('keydown', { key }));
      await Promise.resolve();
    }
    console.log('shown', step + 1);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** Logs a step as shown as soon as any card is given a new place. */
export function reportShown(step: number): void {
  const cards = [...document.querySelectorAll<HTMLElement>('.cards [data-card]')];
  const places = () => cards.map(({ style }) => style.transform).join();
  const before = places();
  const observer = new MutationObserver(() => {
    if (places() === before) return;
    observer.disconnect();
    console.log('shown', step);
  });
  for (const card of cards) observer.observe(card, { attributeFilter: ['style'] });
}

export async function readRecords(): Promise<EventRecord[]> {
  const opening = indexedDB.open('gaps');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const reading = opening.result.transaction('events').objectStore('events').getAll();
  await new Promise((resolve) => reading.addEventListener('success', resolve));
  opening.result.close();
  return reading.result;
}
