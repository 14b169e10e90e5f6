import type { ReactNode } from 'react';

interface Props {
  readonly figures: readonly (readonly [name: string, value: ReactNode])[];
  readonly className?: string;
}

/** Figures with their names. */
export function Tiles({ figures, className = 'tiles' }: Props) {
  return (
    <dl className={className}>
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
