import './toolbar.css';
import type { ReactNode, Ref } from 'react';
import { Icon } from '../kit/buttons.tsx';
import { keepFitted } from '../kit/fitting.ts';

export function Toolbar({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav ref={keepFitted} className="toolbar" aria-label={label}>
      {children}
    </nav>
  );
}

interface ToolProps {
  readonly icon: string;
  readonly label: string;
  /** It looks idle, and may still be pressed to hear why. */
  readonly isIdle?: boolean;
  readonly isDisabled?: boolean;
  readonly isUrged?: boolean;
  readonly onPress: (event: { timeStamp: number }) => void;
  readonly ref?: Ref<HTMLButtonElement>;
}

/** No tool is ever `disabled`, so that it keeps the focus. */
export function Tool({ icon, label, isDisabled, isIdle = isDisabled, isUrged, onPress, ref }: ToolProps) {
  return (
    <button
      ref={ref}
      type="button"
      className={isUrged ? 'tool urged' : 'tool'}
      data-idle={isIdle || undefined}
      aria-disabled={isDisabled || undefined}
      onClick={onPress}
    >
      <Icon svg={icon} />
      <span>{label}</span>
    </button>
  );
}
