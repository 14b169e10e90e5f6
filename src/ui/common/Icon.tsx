import { memo } from 'react';

/** The paths of an icon file, drawn in a box of 16 by 16. */
const pathsOf = (svg: string) =>
  Array.from(svg.matchAll(/<path([^>]*) d="([^"]+)"/g), ([, attributes, d]) => (
    <path key={d} d={d} fillRule={attributes.includes('evenodd') ? 'evenodd' : undefined} />
  ));

export const Icon = memo(function Icon({ svg, className = 'icon' }: { svg: string; className?: string }) {
  return (
    <svg className={className} viewBox="0 0 16 16" aria-hidden="true">
      {pathsOf(svg)}
    </svg>
  );
});
