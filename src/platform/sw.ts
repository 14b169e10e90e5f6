import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

import { ESCAPED_HASH } from '../share/escapedHash.ts';

import { keepInstalledId } from './installedId.ts';

import { leaveSharedItems, SHARE_ACTION } from './shareInbox.ts';

declare const self: ServiceWorkerGlobalScope;

keepInstalledId();

// Chat apps add tracking parameters to links, and those must open offline too.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && ESCAPED_HASH.test(url.pathname),
  async ({ url }) => Response.redirect(url.origin + (url.pathname + url.search).replace(ESCAPED_HASH, '$1#')),
);

registerRoute(
  new URL(SHARE_ACTION, self.registration.scope).href,
  async ({ request }) => {
    await leaveSharedItems(await request.formData());
    return Response.redirect(new URL('#/import?shared', self.registration.scope), 303);
  },
  'POST',
);

// A new version waits here until the player accepts it.
self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
