/** Makes the real IndexedDB of a page fail on demand, as it does when a browser refuses or drops it. */
export async function storageSwitch(page, { refusedFromStart = false } = {}) {
  await page.addInitScript((refused) => {
    window.storage = { refused, connections: new Set() };
    for (const [type, method] of [
      [IDBFactory, 'open'],
      [IDBDatabase, 'transaction'],
    ]) {
      const real = type.prototype[method];
      type.prototype[method] = function (...args) {
        const { refused: now } = window.storage;
        if (now === true || (now === 'writes' && args[1] === 'readwrite'))
          throw new DOMException('Refused', 'SecurityError');
        if (this instanceof IDBDatabase) window.storage.connections.add(this);
        return real.apply(this, args);
      };
    }
  }, refusedFromStart);
  const set = (refused) => page.evaluate((value) => Object.assign(window.storage, { refused: value }).refused, refused);
  return {
    refuse: ({ writesOnly = false } = {}) => set(writesOnly ? 'writes' : true),
    allow: () => set(false),
    /** Closes the app's connection without telling it. */
    disconnect: () => page.evaluate(() => [...window.storage.connections].map((connection) => connection.close())),
  };
}
