import { transformAsync, types } from '@babel/core';
import linguiMacro from '@lingui/babel-plugin-lingui-macro';
import { makeConfig } from '@lingui/conf';
import lingui from '../../lingui.config.js';
import { compileMessage, placeholdersOf } from './compile-message.js';

/**
 * @typedef {import('./compile-message.js').CompiledMessage} CompiledMessage
 * @typedef {import('@babel/core').NodePath<types.ObjectExpression>} Descriptor
 * @typedef {(descriptor: Descriptor, id: string, english: CompiledMessage) => void} MessageWriter
 */

const linguiConfig = makeConfig(lingui, { skipValidation: true });

/**
 * Runs Lingui's macros, and compiles the English that they leave, so that no parser is needed at run time.
 * @param {MessageWriter} [writeMessage]
 * @returns {import('vite').Plugin}
 */
export function compileMacros(writeMessage = keepEnglish) {
  return {
    name: 'compile-macros',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.tsx?(\?|$)/, exclude: /node_modules/ }, code: /@lingui\/\w+\/macro/ },
      async handler(code, filename) {
        const result = await transformAsync(code, {
          filename,
          babelrc: false,
          configFile: false,
          browserslistConfigFile: false,
          sourceMaps: true,
          parserOpts: { plugins: filename.includes('.tsx') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins: [[linguiMacro, { linguiConfig, stripMessageField: false }], eachMessage(writeMessage)],
        });
        return { code: result?.code ?? code, map: result?.map };
      },
    },
  };
}

/** @type {MessageWriter} */
function keepEnglish(descriptor, id, english) {
  replaceText(descriptor, { id: types.valueToNode(id), message: types.valueToNode(english) });
}

/**
 * Puts these in place of a descriptor's id and English, and drops its notes for translators.
 * @param {Descriptor} descriptor
 * @param {Record<string, types.Expression>} properties
 * @returns {void}
 */
export function replaceText({ node }, properties) {
  node.properties = [
    ...Object.entries(properties).map(([name, value]) => types.objectProperty(types.identifier(name), value)),
    ...node.properties.filter((property) => ['values', 'components'].includes(nameOf(property))),
  ];
}

/**
 * @param {MessageWriter} writeMessage
 * @returns {import('@babel/core').PluginObj}
 */
function eachMessage(writeMessage) {
  return {
    visitor: {
      ObjectExpression: {
        exit(descriptor) {
          const { node } = descriptor;
          if (!node.leadingComments?.some(({ value }) => value === 'i18n')) return;
          node.leadingComments = null;
          const [id, text, values] = ['id', 'message', 'values'].map((name) => valueOf(node, name));
          if (!types.isStringLiteral(id) || !types.isStringLiteral(text))
            throw descriptor.buildCodeFrameError('A message must be written out in place.');

          const english = compileMessage(text.value);
          const given = types.isObjectExpression(values) ? values.properties.map(nameOf).sort() : [];
          if (placeholdersOf(english).join() !== given.join())
            throw descriptor.buildCodeFrameError(
              `A brace or an apostrophe breaks a placeholder: ${text.value}`,
            );
          writeMessage(descriptor, id.value, english);
        },
      },
    },
  };
}

/**
 * @param {types.ObjectExpression} object
 * @param {string} name
 * @returns {types.Node | undefined}
 */
function valueOf(object, name) {
  const property = object.properties.find((each) => nameOf(each) === name);
  return types.isObjectProperty(property) ? property.value : undefined;
}

/**
 * @param {types.ObjectExpression['properties'][number]} property
 * @returns {string}
 */
function nameOf(property) {
  return types.isObjectProperty(property) && types.isIdentifier(property.key) ? property.key.name : '';
}
