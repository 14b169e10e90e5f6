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

/** A tab of Safari 16 on an iPhone, which promises to keep its storage whatever it will do. */
export const SAFARI_TAB = `
  Object.defineProperty(navigator, 'userAgent', {
    value: 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_0 like Mac OS X) AppleWebKit/605.1.15 Version/16.0 Mobile/15E148 Safari/604.1',
  });
  Object.defineProperty(navigator, 'storage', { value: { persist: async () => true } });
`;

/** A clipboard that holds this text at first. It is all that Safari and the installed app share. */
export const withClipboard = (text = '') => `
  window.copied = ${JSON.stringify(text)};
  Object.defineProperty(navigator, 'clipboard', {
    value: { readText: async () => window.copied, writeText: async (text) => void (window.copied = text) },
  });
`;
