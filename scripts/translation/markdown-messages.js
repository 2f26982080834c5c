import { readFileSync } from 'node:fs';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { compileMessage } from './compile-message.js';

/**
 * Splits Markdown into headings, paragraphs and list items. `before` is the space and the marker ahead of one.
 * @param {string} markdown
 * @returns {{ before: string, id: string, text: string }[]}
 */
function blocksOf(markdown) {
  return [...markdown.matchAll(/(\s*(?:#+ |- )?)(.+(?:\n(?!#+ |- ).+)*)/g)].map(
    ([, before = '', lines = '']) => {
      const text = lines.replace(/\n\s*/g, ' ');
      return { before, id: generateMessageId(text), text };
    },
  );
}

/** @type {import('@lingui/conf').ExtractorType} */
export const policyExtractor = {
  match: (filename) => /policies[\\/]\w+\.md$/.test(filename),
  extract(filename, markdown, onMessage) {
    for (const [index, { id, text }] of blocksOf(markdown).entries()) {
      // A placeholder alone has nothing to translate.
      if (/^\{\w+\}$/.test(text)) continue;
      onMessage({
        id,
        message: text,
        comment: 'Privacy policy or terms, in Markdown',
        origin: [filename, index + 1],
      });
    }
  },
};

/**
 * Loads `file.md?messages` as its blocks, each with the id that the extractor gave it.
 * @returns {import('vite').Plugin}
 */
export function markdownMessages() {
  return {
    name: 'markdown-messages',
    enforce: 'pre',
    load: {
      filter: { id: /\.md\?messages$/ },
      handler(id) {
        const path = id.replace(/\?messages$/, '');
        this.addWatchFile(path);
        const blocks = blocksOf(readFileSync(path, 'utf8')).map(({ text, ...block }) => ({
          ...block,
          message: compileMessage(text),
        }));
        return `export default ${JSON.stringify(blocks)}`;
      },
    },
  };
}
