import { matchPrecache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/**
 * A browser knows an installed app by its id, and takes another id for a second app. Earlier manifests had `./`, which
 * means the host's root even for an app in a folder. So a browser that has stored one of those goes on getting that id.
 * Call this before the precache takes the manifest's address.
 */
export function keepInstalledId(): void {
  const manifest = new URL('manifest.webmanifest', self.registration.scope).href;
  // The earlier manifest goes with its release, so an empty cache of this name is the reminder.
  const mark = `gaps-root-id ${self.registration.scope}`;

  async function noteEarlierId() {
    const oldest = await caches.match(manifest, { ignoreSearch: true });
    if ((await oldest?.json())?.id === './') await caches.open(mark);
  }
  // Nothing here is worth a failed update.
  self.addEventListener('install', (event) => event.waitUntil(noteEarlierId().catch(() => {})));

  registerRoute(manifest, async ({ request }) => {
    const response = (await matchPrecache(manifest)) ?? (await fetch(request));
    if (!(await caches.has(mark))) return response;
    const body = JSON.stringify({ ...(await response.json()), id: './' });
    return new Response(body, { headers: { 'Content-Type': 'application/manifest+json' } });
  });
}
