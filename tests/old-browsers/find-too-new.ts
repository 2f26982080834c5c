import { createRequire } from 'node:module';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import postcss from 'postcss';
import { oldestBrowsers } from '../../scripts/old-browsers.js';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');

const oldest = { safari_ios: oldestBrowsers.ios, firefox: oldestBrowsers.firefox };

/** Whether MDN's entry says that one of the oldest browsers lacks it. */
function isTooNew(entry) {
  if (!entry?.__compat) return false;
  return Object.entries(oldest).some(
    ([browser, version]) =>
      ![entry.__compat.support[browser]]
        .flat()
        .some(
          ({ version_added, prefix, flags }) =>
            !prefix && !flags && parseFloat(String(version_added).replace('≤', '')) <= version,
        ),
  );
}

const own = (entries, name) => (entries && Object.hasOwn(entries, name) ? entries[name] : undefined);

/** A method is known only by its name, so it counts only if every interface that has it has it too late. */
const tooNewMethods = new Map();
for (const members of [...Object.values(javascript.builtins), ...Object.values(api)])
  for (const [name, entry] of Object.entries(members))
    tooNewMethods.set(name, (tooNewMethods.get(name) ?? true) && isTooNew(entry));

/** These names are also those of older methods, on other interfaces. */
for (const name of ['at', 'findLast', 'findLastIndex', 'toSorted', 'toReversed', 'toSpliced'])
  tooNewMethods.set(name, true);

const standardMethods = new Set(
  [Array.prototype, String.prototype, Set.prototype, Map.prototype, AbortSignal.prototype].flatMap(
    Object.getOwnPropertyNames,
  ),
);
const elementMethods = new Set(
  ['Element', 'HTMLElement', 'HTMLFormElement', 'HTMLDialogElement', 'HTMLInputElement', 'Document'].flatMap(
    (name) => Object.keys(api[name]),
  ),
);

/** The syntax, globals and methods in a script that one of the oldest browsers lacks. Newer syntax throws. */
export function findTooNewInScript(source) {
  const found = new Set();
  const noteIf = (condition, name) => condition && found.add(name);
  const checkPattern = (pattern) => noteIf(/\(\?<[=!]/.test(pattern), 'lookbehind');

  full(
    parse(source, { ecmaVersion: 2022, sourceType: 'module', allowAwaitOutsideFunction: false }),
    (node) => {
      noteIf(node.type === 'StaticBlock', 'static block');
      if (node.regex) checkPattern(node.regex.pattern);
      if (node.type === 'MemberExpression' && node.object.name && !node.computed) {
        const [owner, member] = [node.object.name, node.property.name];
        const entries =
          owner.length > 3 || ['Map', 'Set', 'URL'].includes(owner)
            ? (own(javascript.builtins, owner) ?? own(api, owner))
            : undefined;
        const entry =
          owner === 'navigator'
            ? own(api.Navigator, member)
            : (own(entries, `${member}_static`) ?? own(entries, member));
        noteIf(isTooNew(entry), `${owner}.${member}`);
      }
      if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return;
      const { name = '', property } = node.callee;
      if (name === 'RegExp' && node.arguments[0])
        checkPattern(source.slice(node.arguments[0].start, node.arguments[0].end));
      // A minified name has at most three letters.
      noteIf(
        name.length > 3 &&
          isTooNew(own(api, name) ?? own(api.Window, name) ?? own(javascript.builtins, name)),
        name,
      );
      const method = property?.name;
      noteIf(
        (standardMethods.has(method) || elementMethods.has(method)) && tooNewMethods.get(method),
        `.${method}()`,
      );
    },
  );
  return [...found];
}

/** The same for a style sheet, leaving out what is behind `@supports` or follows a fallback. */
export function findTooNewInStyles(source) {
  const found = new Set();
  const noteIf = (condition, name) => condition && found.add(name);

  postcss.parse(source).walk((node) => {
    for (let { parent } = node; parent; { parent } = parent) if (parent.name === 'supports') return;
    if (node.type === 'atrule') {
      noteIf(isTooNew(own(css['at-rules'], node.name)), `@${node.name}`);
      noteIf(node.name === 'media' && /[<>]/.test(node.params), 'media range');
    } else if (node.type === 'rule') {
      noteIf(node.parent.type === 'rule', 'nesting');
      const pseudos = (selector) =>
        [...selector.replace(/\\./g, '').matchAll(/:([a-z][a-z-]+)/g)]
          .map(([, name]) => name)
          .filter((name) => isTooNew(own(css.selectors, name)));
      for (const name of pseudos(node.selector)) {
        found.add(`:${name}`);
        // `:is` forgives a selector that it does not know. A plain list does not.
        noteIf(
          !node.selector.startsWith(':is(') && node.selectors.some((one) => pseudos(one).length === 0),
          `:${name} drops a whole list`,
        );
        noteIf(
          name === 'has' && node.some(({ prop }) => prop === 'display'),
          ':has decides what is displayed',
        );
      }
    } else if (node.type === 'decl') {
      const hasFallback = node.parent.nodes
        .slice(0, node.parent.index(node))
        .some(({ prop }) => [node.prop, `-webkit-${node.prop}`].includes(prop));
      if (hasFallback) return;
      noteIf(!node.prop.startsWith('-') && isTooNew(own(css.properties, node.prop)), node.prop);
      for (const [, name] of node.value.matchAll(/([a-z][a-z-]+)\(/g))
        noteIf(isTooNew(own(css.types, name) ?? own(css.types.color, name)), `${name}()`);
      for (const [, unit] of node.value.matchAll(/\d([dsl]v[hw]|cq[a-z]+|r?lh)\b/g)) found.add(unit);
    }
  });
  return [...found];
}
