import { types } from '@babel/core';
import { readCompiledCatalog } from './catalogs.js';
import { compileMacros, replaceText } from './compile-macros.js';

/**
 * For a build with one output for each language. `plugin` leaves a marker for each message, and `inlineFor` replaces the
 * markers in one output. Its scripts then hold that language's words and no other, and need no catalog.
 * @returns {{ plugin: import('vite').Plugin, inlineFor: (language: string) => import('vite').Plugin }}
 */
export function inlineMessages() {
  /** @type {import('./catalogs.js').Catalog} */
  const source = {};

  return {
    plugin: compileMacros((descriptor, id, english) => {
      source[id] = english;
      const marker = types.callExpression(types.identifier('__message'), [types.stringLiteral(id)]);
      const { parentPath } = descriptor;
      if (typeof english === 'string' && parentPath.isCallExpression()) parentPath.replaceWith(marker);
      else replaceText(descriptor, { message: marker });
    }),

    inlineFor(language) {
      const catalog = readCompiledCatalog(language);
      return {
        name: 'inline-messages',
        renderChunk: (code) =>
          code.replace(/__message\("([^"]+)"\)/g, (_marker, /** @type {string} */ id) =>
            JSON.stringify(catalog[id] ?? source[id]),
          ),
      };
    },
  };
}
