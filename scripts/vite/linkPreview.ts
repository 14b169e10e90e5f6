import type { Plugin } from 'vite';

/** The picture that chat apps show beside a link. `npm run screenshots` makes it. */
export const PREVIEW_PICTURE = { src: 'screenshots/preview.png', width: 1200, height: 630 };

/** Open Graph tags. Most chat apps take a picture only by its whole address, which they get if `publicUrl` is known. */
export function linkPreview(publicUrl: string | undefined): Plugin {
  const { src, width, height } = PREVIEW_PICTURE;
  const tags = {
    type: 'website',
    title: 'Gaps Solitaire',
    description: 'Free, offline, with a coach and no ads.',
    image: publicUrl ? new URL(src, publicUrl).href : src,
    'image:width': width,
    'image:height': height,
  };
  return {
    name: 'link-preview',
    transformIndexHtml: () => [
      ...Object.entries(tags).map(([name, content]) => ({
        tag: 'meta',
        attrs: { property: `og:${name}`, content: String(content) },
        injectTo: 'head' as const,
      })),
      { tag: 'meta', attrs: { name: 'twitter:card', content: 'summary_large_image' }, injectTo: 'head' },
    ],
  };
}
