import type { ComponentProps } from 'react';
import { Icon } from './Icon.tsx';

type Props = ComponentProps<'button'> & { readonly icon: string; readonly label: string };

export function IconButton({ icon, label, className = '', ...button }: Props) {
  return (
    <button type="button" className={`icon-button ${className}`} aria-label={label} title={label} {...button}>
      <Icon svg={icon} />
    </button>
  );
}
