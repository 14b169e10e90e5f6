import { t } from '@lingui/core/macro';
import { useMemo } from 'react';
import { encode } from 'uqr';

/** Beyond this a phone cannot read the code off a screen. */
const MAX_LENGTH = 1200;

export function QrCode({ link }: { link: string }) {
  const code = useMemo(() => {
    if (link.length > MAX_LENGTH) return undefined;
    const { data, size } = encode(link, { border: 4 });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [link]);
  if (!code) return <p className="note">{t`This game is too long for a QR code.`}</p>;
  return (
    <svg
      className="qr"
      role="img"
      aria-label={t`QR code of the link to this game`}
      viewBox={`0 0 ${code.size} ${code.size}`}
      shapeRendering="crispEdges"
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} fill="#000" />
    </svg>
  );
}
