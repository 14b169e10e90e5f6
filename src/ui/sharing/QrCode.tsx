import { t } from '@lingui/core/macro';
import { generate } from 'lean-qr';
import { useMemo } from 'react';
import { useMedia } from '../kit/useMedia.ts';

/** Beyond this a phone cannot read the code off a screen. */
const MAX_VERSION = 27;
const QUIET_MODULES = 4;
/** A camera needs each of the code's squares to be at least this wide. */
const MODULE_PX = 3;
const SMALLEST_PX = 190;
/** What the dialog takes from the screen around its content. */
const FRAME_PX = { width: 34, height: 90 };

function draw(link: string): { size: number; path: string } | undefined {
  try {
    // Codes read the same in capitals, which a QR code packs a third tighter.
    const code = generate(
      link.replace(/=\w+(?=&|$)/g, (value, at) => (at > link.indexOf('#') ? value.toUpperCase() : value)),
      { maxVersion: MAX_VERSION },
    );
    const places = Array.from({ length: code.size }, (_, place) => place);
    const square = (x: number, y: number) =>
      code.get(x, y) ? `M${x + QUIET_MODULES} ${y + QUIET_MODULES}h1v1h-1z` : '';
    return {
      size: code.size + 2 * QUIET_MODULES,
      path: places.flatMap((y) => places.map((x) => square(x, y))).join(''),
    };
  } catch {
    return undefined;
  }
}

/** The code of a link, if this screen can show it large enough for a camera. */
export function useQrCode(link: string) {
  const code = useMemo(() => draw(link), [link]);
  const side = Math.max(SMALLEST_PX, (code?.size ?? 0) * MODULE_PX);
  const fits = useMedia(`(min-width: ${side + FRAME_PX.width}px) and (min-height: ${side + FRAME_PX.height}px)`);
  return code && fits ? { ...code, side } : undefined;
}

export function QrCode({ link }: { link: string }) {
  const code = useQrCode(link);
  if (!code) return <p className="note">{t`This game is too long for a QR code.`}</p>;
  return (
    <svg
      className="qr"
      width={code.side}
      height={code.side}
      role="img"
      aria-label={t`QR code of the link`}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} fill="#000" />
    </svg>
  );
}
