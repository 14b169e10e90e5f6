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

/** Run in a page, it makes every screen with a date fail to render. */
export function breakDates() {
  const fault = new Error('No dates');
  Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
    construct() {
      throw fault;
    },
  });
  // If another update interrupts the failed render, React reports this fault as uncaught before it tries again.
  addEventListener('error', (event) => event.error?.cause === fault && event.preventDefault());
}
