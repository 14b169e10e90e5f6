import type { Identifier } from '@mdn/browser-compat-data';
import { AtRule, type Declaration, type Node, parse, type Rule } from 'postcss';
import { check, type Finding, mdn, partOf, partsOf } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;

/** MDN files some units in groups. */
const UNIT_GROUPS: readonly (readonly [RegExp, string])[] = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
];

const FUNCTIONS = new Map<string, Identifier>([
  ...[types.color, types.image, types.gradient, types['easing-function'], types['basic-shape']].flatMap(partsOf),
  ...partsOf(types),
]);

const isMissing = ({ kind }: Finding) => kind === 'missing';
const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, name]) => name);
const withoutStrings = (text: string) => text.replace(/"[^"]*"|'[^']*'|url\([^)]*\)/g, '');
const declarationsBeside = ({ parent }: Declaration) => parent?.nodes.filter((node) => node.type === 'decl') ?? [];

function checkValue({ prop, value }: Declaration): Finding[] {
  const text = withoutStrings(value);
  return [
    ...matches(text, /(?<![\w#-])-?[\d.]+([a-z]+)/g).flatMap((unit) =>
      check(unit, partOf(types.length, UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit)),
    ),
    ...matches(text, /([\w-]+)\(/g).flatMap((name) => check(`${name}()`, FUNCTIONS.get(name))),
    ...matches(text, /([\w-]+)/g).flatMap((word) => check(`${prop}: ${word}`, partOf(properties[prop], word))),
  ];
}

function checkDeclaration(declaration: Declaration): Finding[] {
  const { prop, value } = declaration;
  const all = declarationsBeside(declaration);
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) => all.some((other) => other.prop === prefix + prop));
  const ofProperty = check(prop, partOf(properties, prop), prefixes);
  if (ofProperty.some(isMissing)) return ofProperty;
  // A browser goes back to an earlier value only if it can refuse this one on sight, which a variable prevents.
  const hasFallback =
    !prop.startsWith('--') &&
    !/\b(var|env)\(/.test(value) &&
    all.slice(0, all.indexOf(declaration)).some((other) => other.prop === prop && !checkValue(other).some(isMissing));
  return [...ofProperty, ...checkValue(declaration).filter((finding) => !(hasFallback && isMissing(finding)))];
}

function checkRule({ selector, parent }: Rule): Finding[] {
  const text = withoutStrings(selector);
  return [
    ...matches(text, /(::?[a-z][\w-]*)/g).flatMap((name) => check(name, partOf(selectors, name.replace(/:+/, '')))),
    ...(parent?.type === 'rule' || text.includes('&') ? check('nesting', selectors.nesting) : []),
  ];
}

function checkAtRule({ name, params }: AtRule): Finding[] {
  if (name !== 'media') return check(`@${name}`, partOf(atRules, name));
  return [
    ...(/[<>=]/.test(params) ? check('range query', atRules.media.range_syntax) : []),
    ...(/\bor\b/.test(params) ? check('@media or', atRules.media.or_syntax) : []),
    ...matches(params, /\((?:min-|max-)?([\w-]+)/g).flatMap((feature) =>
      check(`@media (${feature})`, partOf(atRules.media, feature)),
    ),
  ];
}

/** Whether a `@supports` around the node asks for this very feature. */
function isTested({ parent }: Node, finding: Finding): boolean {
  if (!parent) return false;
  const isTest = parent instanceof AtRule && parent.name === 'supports' && !parent.params.startsWith('not');
  const asked = isTest ? parent.params.replaceAll(' ', '') : '';
  return asked.includes(finding.feature.replace(/ |\)$/g, '')) || isTested(parent, finding);
}

export function checkStyles(css: string): Finding[] {
  const findings: Finding[] = [];
  parse(css).walk((node) => {
    if (node.type === 'comment') return;
    const found =
      node.type === 'decl' ? checkDeclaration(node) : node.type === 'rule' ? checkRule(node) : checkAtRule(node);
    findings.push(...found.filter((finding) => !(isMissing(finding) && isTested(node, finding))));
  });
  return findings;
}
