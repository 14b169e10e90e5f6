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

interface Look {
  readonly label: string;
  readonly isPrimary?: boolean;
  readonly isSmall?: boolean;
}

const classOf = (isSmall = false, isPrimary = false) =>
  `button${isSmall ? ' small' : ''}${isPrimary ? ' primary' : ''}`;

export function Button({ label, isSmall, isPrimary, ...button }: Look & ComponentProps<'button'>) {
  return (
    <button type="button" className={classOf(isSmall, isPrimary)} {...button}>
      {label}
    </button>
  );
}

export function LinkButton({ label, isSmall, isPrimary, ...link }: Look & ComponentProps<'a'>) {
  return (
    <a className={classOf(isSmall, isPrimary)} {...link}>
      {label}
    </a>
  );
}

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
        <Button key={label} label={label} isSmall isPrimary={index === 0 && !isPlain} onClick={() => run()} />
      ))}
    </div>
  );
}
