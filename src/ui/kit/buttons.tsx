import { type ComponentProps, memo } from 'react';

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

type Props = ComponentProps<'button'> & { readonly icon: string; readonly label: string };

export function IconButton({ icon, label, className = '', ...button }: Props) {
  return (
    <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} {...button}>
      <Icon svg={icon} />
    </button>
  );
}

export interface Action {
  readonly label: string;
  run(): void;
}

/** Small buttons beside a message. The first is the one most likely wanted, unless they are plain. */
export function Actions({ actions = [], isPlain }: { actions?: readonly Action[]; isPlain?: boolean }) {
  if (actions.length === 0) return null;
  return (
    <div className="actions">
      {actions.map(({ label, run }, index) => (
        <button
          key={label}
          type="button"
          className={index === 0 && !isPlain ? 'button small primary' : 'button small'}
          onClick={() => run()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
