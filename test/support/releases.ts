import { fixture } from './games.ts';

// What released builds stored and exported, taken from a browser. Add samples for a new release, and never rewrite one.

export const exported = (name) => fixture(`frozen/73aa4f0/${name}`).toString();

/** The calm menu is no longer a choice. Every other setting must carry over. */
export const stillOffered = ({ calmMenu: _, ...settings }) => settings;

/** Its page ended while storage was stuck, with two games, a miss, a deletion and a restore still to be written. */
export const storedBy73aa4f0 = JSON.parse(exported('storage.json'));

const { localStorage, ...database } = JSON.parse(fixture('frozen/database-v1.json').toString());

/** The releases up to 2fd07f3 all stored this. */
export const storedAtFirst = { localStorage, sessionStorage: {}, databases: [{ name: 'gaps', ...database }] };

/** It uses nothing from outside itself, so that a page can run it too. */
export async function createDatabases(databases) {
  for (const { name, version, stores } of databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const { key, value } of rows) store.add(value, keyPath ? undefined : key);
      }
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }
}
