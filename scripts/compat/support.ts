import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { compareVersions, FLOOR } from './floor.ts';

// What MDN's tables say about the oldest supported browsers.

export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export interface Finding {
  readonly feature: string;
  readonly lackedBy: readonly string[];
}

/** The named parts of a feature, such as the members of an interface. */
export const partsOf = (feature: Identifier | undefined) =>
  Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];

export const partOf = (feature: Identifier | undefined, name: string): Identifier | undefined =>
  feature && Object.hasOwn(feature, name) ? feature[name] : undefined;

function covers(statement: SimpleSupportStatement, version: string, prefixes: readonly string[]): boolean {
  const { version_added: added, version_removed: removed, prefix, flags, alternative_name: otherName } = statement;
  if (!added || added === 'preview' || flags || otherName || (prefix && !prefixes.includes(prefix))) return false;
  return compareVersions(added.replace('≤', ''), version) <= 0 && (!removed || compareVersions(removed, version) > 0);
}

/** The browsers without a feature. Partial support counts as support, and so does support under one of `prefixes`. */
export function lacking(feature: Identifier | undefined, prefixes: readonly string[] = []): string[] {
  const support = feature?.__compat?.support;
  return FLOOR.filter(({ mdnNames, version }) =>
    mdnNames.some((name) => {
      const statements = support?.[name];
      return statements && ![statements].flat().some((statement) => covers(statement, version, prefixes));
    }),
  ).map(({ title, version }) => `${title} ${version}`);
}

export function check(name: string, feature: Identifier | undefined, prefixes?: readonly string[]): Finding[] {
  const lackedBy = lacking(feature, prefixes);
  return lackedBy.length > 0 ? [{ feature: name, lackedBy }] : [];
}
