// What browsers that are not at hand are documented to do, as scripts to run before the app starts.

export const WITHOUT_LIST_FORMAT = 'delete Intl.ListFormat;';

/** Firefox, where a site's cookies are blocked. */
export const COOKIES_BLOCKED = `(${() => {
  function refuse() {
    throw new DOMException('The operation is insecure.', 'SecurityError');
  }
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get: refuse });
  window.BroadcastChannel = refuse;
}})();`;

/** The installed app on an iPhone. Its wake lock is there from iOS 16.4, and works from 18.4, when `Iterator` came. */
export const installedOnIos = (version) => `
  Object.defineProperty(navigator, 'userAgent', {
    value: 'Mozilla/5.0 (iPhone; CPU iPhone OS ${version.replace('.', '_')} like Mac OS X) AppleWebKit/605.1.15',
  });
  navigator.standalone = true;
  delete Navigator.prototype.wakeLock;
  if (${version} >= 16.4) navigator.wakeLock = { request: async () => ({ release() {} }) };
  if (${version} < 18.4) delete window.Iterator;
  else window.Iterator ??= class {};
`;
