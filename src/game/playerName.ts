/** In code points. */
export const MAX_NAME_LENGTH = 24;

/** A name on one line, without characters that steer a terminal or turn text round. The joiners of emoji and Persian stay. */
export function plainName(typed: string): string {
  const visible = typed.replace(/\s+/g, ' ').replace(/(?![\u200C\u200D])[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
  return Array.from(visible.trim()).slice(0, MAX_NAME_LENGTH).join('').replace(/ +/g, ' ').trim();
}
