// What another app shares arrives at the service worker, and waits in this cache until the page takes it.

const INBOX = 'gaps-share-inbox';
export const SHARE_ACTION = 'share-target';

export async function leaveSharedItems(form: FormData): Promise<void> {
  const files = form.getAll('files').filter((file) => file instanceof Blob && file.size > 0);
  const words = ['title', 'text', 'url'].map((field) => form.get(field) ?? '').join('\n');
  const inbox = await caches.open(INBOX);
  const items = files.length > 0 ? files : [words];
  await Promise.all(items.map((item, index) => inbox.put(`${SHARE_ACTION}/${index}`, new Response(item))));
}

/** What another app has just shared to this one. */
export async function takeSharedItems(): Promise<Blob[]> {
  if (!('caches' in globalThis)) return [];
  const responses = await (await caches.open(INBOX)).matchAll();
  const items = await Promise.all(responses.map((response) => response.blob()));
  await caches.delete(INBOX);
  return items;
}
