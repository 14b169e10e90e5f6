/**
 * A path, up to a `#` that became `%23` on the way. Replaced by `$1#`, it leaves a path with no other, so that a
 * redirect there cannot loop. The service worker, `gaps serve` and `404.html` all use it.
 */
export const ESCAPED_HASH = /^([^?#]*?)%(?:25)*23/;
