// Runs in a worker thread. It is loaded from a data URL, so it can import only Node's built-in modules and
// the file URLs that it is given.
import { parentPort } from 'node:worker_threads';

/** @import { PdfElement, Task } from './run-in-worker.server' */

// A failure ends the thread, and reaches the caller as its error.
parentPort?.on('message', async ({ name, task }) => {
  parentPort?.postMessage(await (name === 'measure' ? measure(task) : render(task)));
});

/**
 * The width of each character, in ems.
 * @param {Task<'measure'>} task
 */
async function measure({ libraries, fonts, characters }) {
  const { Font } = await rendererWith(fonts, libraries);
  const loaded = fonts.flatMap(({ family }) => Font.getFont({ fontFamily: family }).data ?? []);
  return new Map(
    characters.map((character) => {
      const codePoint = character.codePointAt(0) ?? 0;
      const font = loaded.find((candidate) => candidate.hasGlyphForCodePoint(codePoint));
      return [character, font ? font.glyphForCodePoint(codePoint).advanceWidth / font.unitsPerEm : 0];
    }),
  );
}

/** @param {Task<'render'>} task */
async function render({ libraries, fonts, document }) {
  const renderer = await rendererWith(fonts, libraries);
  const { createElement } = await import(libraries.react);
  renderer.Font.registerHyphenationCallback((word) => [{ string: word, hyphen: null }]);

  /**
   * @param {PdfElement | string} part
   * @returns {any}
   */
  function elementOf(part) {
    if (typeof part === 'string') return part;
    const { type, props, children = [], jpeg, isPageNumber } = part;
    const extras = {
      ...(jpeg && { src: Buffer.from(jpeg) }),
      ...(isPageNumber && { render: (/** @type {{ pageNumber: number }} */ page) => page.pageNumber }),
    };
    return createElement(renderer[type], { ...props, ...extras }, ...children.map(elementOf));
  }
  return renderer.renderToBuffer(elementOf(document));
}

/**
 * @param {Task<'render'>['fonts']} fonts
 * @param {Task<'render'>['libraries']} libraries
 */
async function rendererWith(fonts, libraries) {
  /** @type {typeof import('@react-pdf/renderer')} */
  const renderer = await import(libraries.renderer);
  const registered = new Set(renderer.Font.getRegisteredFontFamilies());
  for (const { family, path } of fonts) {
    if (!registered.has(family)) renderer.Font.register({ family, src: path });
    await renderer.Font.load({ fontFamily: family });
  }
  return renderer;
}
