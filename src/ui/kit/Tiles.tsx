/** Figures with their names. */
export function Tiles({ figures }: { figures: readonly (readonly [name: string, value: string])[] }) {
  return (
    <dl className="tiles">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
