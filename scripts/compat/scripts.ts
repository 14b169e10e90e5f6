import type { Identifier } from '@mdn/browser-compat-data';
import { type AnyNode, type CallExpression, type MemberExpression, parse } from 'acorn';
import { check, type Finding, lacking, mdn, partOf, partsOf } from './support.ts';

// Built code has no types, so features are known by their names. The minifier leaves long names only to globals.

const { builtins, classes, regular_expressions: patterns } = mdn.javascript;

/** The newest edition whose syntax the browsers have, but for the exceptions in `findingsAt`. */
const EDITION = 2022;

const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];
const SINGLETONS = new Map(
  ['Navigator', 'Document', 'Crypto', 'Performance', 'History', 'Location'].map((name) => [name.toLowerCase(), name]),
);
const MAKES_ITERATOR = ['keys', 'values', 'entries', 'matchAll'];

const globalNamed = (name: string) => partOf(builtins, name) ?? partOf(mdn.api, name) ?? partOf(mdn.api.Window, name);

/** For each name of a method, its most widely supported bearer: a call is only known to fail if every bearer lacks it. */
function indexMethods(): Map<string, Identifier> {
  const methods = new Map<string, Identifier>();
  const everyday =
    /^(Node|Element|HTML\w*Element|Document|Event|\w+Event|AbortSignal|Blob|File|URL\w*|IDB\w+|Re(sponse|quest))$/;
  const owners = [...partsOf(builtins), ...partsOf(mdn.api)];
  const suspects = new Set(
    owners
      .filter(([owner, feature]) => lacking(feature).length === 0 && (owner in builtins || everyday.test(owner)))
      .flatMap(([, feature]) => partsOf(feature).map(([name]) => name)),
  );
  for (const [key, method] of owners.flatMap(([, feature]) => partsOf(feature))) {
    const name = key.replace(/_static$/, '');
    const known = methods.get(name);
    if (suspects.has(name) && (!known || lacking(method).length < lacking(known).length)) methods.set(name, method);
  }
  return methods;
}

const METHODS = indexMethods();

function textOf(node: AnyNode | undefined): string {
  if (node?.type === 'Literal') return String(node.value);
  return node?.type === 'TemplateLiteral' && node.quasis.length === 1 ? node.quasis[0].value.raw : '';
}

const nameOf = ({ computed, property }: MemberExpression): string =>
  !computed && property.type === 'Identifier' ? property.name : textOf(property);

function checkMember(member: MemberExpression): Finding[] {
  const { object } = member;
  const name = nameOf(member);
  const owner = object.type === 'Identifier' ? object.name : object.type === 'MemberExpression' ? nameOf(object) : '';
  if (GLOBAL_OBJECTS.includes(owner)) return check(name, globalNamed(name));
  // A property may have any name, so only a bare `document` or `navigator` is taken for the browser's.
  if (object.type !== 'Identifier' && owner !== 'navigator') return [];
  const type = globalNamed(SINGLETONS.get(owner) ?? owner);
  return check(`${owner}.${name}`, partOf(type, `${name}_static`) ?? partOf(type, name));
}

function checkCall(callee: MemberExpression): Finding[] {
  const name = nameOf(callee);
  const { object } = callee;
  const source = object.type === 'CallExpression' && object.callee.type === 'MemberExpression' && object.callee;
  const isOnIterator =
    source &&
    MAKES_ITERATOR.includes(nameOf(source)) &&
    !(source.object.type === 'Identifier' && source.object.name === 'Object');
  if (isOnIterator) return check(`Iterator.${name}()`, partOf(builtins.Iterator, name));
  return check(`.${name}()`, METHODS.get(name));
}

function checkWindowEvent({ callee, arguments: [type] }: CallExpression): Finding[] {
  const isOnWindow =
    callee.type === 'MemberExpression' &&
    callee.object.type === 'Identifier' &&
    GLOBAL_OBJECTS.includes(callee.object.name);
  const name = isOnWindow ? nameOf(callee) : callee.type === 'Identifier' && callee.name;
  if (name !== 'addEventListener') return [];
  return check(`${textOf(type)} event`, partOf(mdn.api.Window, `${textOf(type)}_event`));
}

const checkPattern = (pattern: string) =>
  /\(\?<[=!]/.test(pattern) ? check('lookbehind', patterns.lookbehind_assertion) : [];

function findingsAt(node: AnyNode): Finding[] {
  switch (node.type) {
    case 'Identifier':
      return node.name.length > 3 ? check(node.name, globalNamed(node.name)) : [];
    case 'MemberExpression':
      return checkMember(node);
    case 'CallExpression':
      return [...checkWindowEvent(node), ...(node.callee.type === 'MemberExpression' ? checkCall(node.callee) : [])];
    case 'StaticBlock':
      return check('static {}', classes.static.initialization_blocks);
    // The build turns a pattern that is too new into a string for `RegExp`, which then fails when it runs.
    case 'Literal':
      return checkPattern(node.regex?.pattern ?? String(node.value));
    case 'TemplateElement':
      return checkPattern(node.value.raw);
    default:
      return [];
  }
}

function* nodesUnder(node: AnyNode): Generator<AnyNode> {
  yield node;
  const isComputed = 'computed' in node && node.computed;
  for (const [field, value] of Object.entries(node)) {
    // These are names, and not references to anything.
    if (['property', 'key', 'imported', 'exported'].includes(field) && !isComputed) continue;
    for (const child of [value].flat()) if (typeof child?.type === 'string') yield* nodesUnder(child);
  }
}

export function checkScript(code: string): Finding[] {
  try {
    return [...nodesUnder(parse(code, { ecmaVersion: EDITION, sourceType: 'module' }))].flatMap(findingsAt);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [{ feature: `syntax: ${error.message}`, kind: 'missing', fault: `is not in ES${EDITION}` }];
  }
}
