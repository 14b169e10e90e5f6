import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { compareVersions, FLOOR } from './floor.ts';

// What MDN's tables say about the oldest supported browsers.

export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

export interface Finding {
  readonly feature: string;
  /** A caveat is partial support, or a note. Some features are missing by a note alone. */
  readonly kind: 'missing' | 'caveat';
  readonly fault: string;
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

/** What MDN says of a feature in each of the oldest browsers. Support under one of `prefixes` counts. */
const supportOf = (feature: Identifier | undefined, prefixes: readonly string[]) =>
  FLOOR.flatMap(({ title, mdnNames, version }) =>
    mdnNames.flatMap((name) => {
      const statements = feature?.__compat?.support[name];
      if (!statements) return [];
      const statement = [statements].flat().find((one) => covers(one, version, prefixes));
      return { browser: `${title} ${version}`, version, statement };
    }),
  );

/** The browsers that do not have a feature at all. */
export const lacking = (feature: Identifier | undefined, prefixes: readonly string[] = []): string[] => [
  ...new Set(supportOf(feature, prefixes).flatMap(({ browser, statement }) => (statement ? [] : browser))),
];

/** A note is prose, so each counts unless it plainly tells of earlier versions alone. */
function caveatsOf({ notes, partial_implementation: isPartial }: SimpleSupportStatement, version: string) {
  const all = [notes ?? []].flat().map((note) => note.replace(/<[^>]*>/g, ''));
  if (isPartial) return [`Partial support. ${all.join(' ')}`];
  return all.filter((note) => {
    const mendedIn = /^(?:Before|Until) [a-z ]+(\d+(?:\.\d+)?)/i.exec(note)?.[1];
    return !mendedIn || compareVersions(mendedIn, version) > 0;
  });
}

export function check(name: string, feature: Identifier | undefined, prefixes: readonly string[] = []): Finding[] {
  const lackedBy = lacking(feature, prefixes);
  if (lackedBy.length > 0) return [{ feature: name, kind: 'missing', fault: `is not in ${lackedBy.join(', ')}` }];
  return supportOf(feature, prefixes).flatMap(({ browser, version, statement }) =>
    (statement ? caveatsOf(statement, version) : []).map(
      (note): Finding => ({ feature: name, kind: 'caveat', fault: `has a caveat in ${browser}: ${note}` }),
    ),
  );
}
