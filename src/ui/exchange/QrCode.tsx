import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { encode } from 'uqr';
import { useMedia } from '../kit/useMedia.ts';

/** Beyond this a phone cannot read the code off a screen. */
const MAX_LENGTH = 1200;
/** A camera needs each of the code's squares to be at least this wide. */
const MODULE_PX = 3;
const SMALLEST_PX = 190;
/** What the dialog takes from the screen around its content. */
const FRAME_PX = { width: 34, height: 90 };

export function QrCode({ link }: { link: string }) {
  const code = useMemo(() => {
    if (link.length > MAX_LENGTH) return undefined;
    const { data, size } = encode(link, { border: 4 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [link]);
  const side = Math.max(SMALLEST_PX, (code?.size ?? 0) * MODULE_PX);
  const fits = useMedia(`(min-width: ${side + FRAME_PX.width}px) and (min-height: ${side + FRAME_PX.height}px)`);
  if (!code || !fits) return <p className="note">{t`This game is too long for a QR code.`}</p>;
  return (
    <svg
      className="qr"
      width={side}
      height={side}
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
