import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { keepInstalledId } from './installedId.ts';
import { leaveSharedItems, SHARE_ACTION } from './shareInbox.ts';

declare const self: ServiceWorkerGlobalScope;

keepInstalledId();

// Chat apps add tracking parameters to links, and those must open offline too.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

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
