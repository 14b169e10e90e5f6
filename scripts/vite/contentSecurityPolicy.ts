import type { Plugin } from 'vite';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'worker', 'manifest', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/** In the page itself, so that it holds on any static host. The dev server needs inline code, and goes without. */
export const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
};
