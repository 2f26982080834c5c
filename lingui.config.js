import { defineConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';
import { policyExtractor } from './scripts/translation/markdown-messages.js';

/**
 * Lingui's own extractor, spared the files that have no macro. It is loaded late, since every build reads this file.
 * @type {import('@lingui/conf').ExtractorType}
 */
const macroExtractor = {
  match: (filename) => /\.tsx?$/.test(filename),
  async extract(filename, code, ...rest) {
    if (!/@lingui\/\w+\/macro/.test(code)) return;
    const { extractor } = await import('@lingui/cli/api');
    await extractor.extract(filename, code, ...rest);
  },
};

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'es', 'fr', 'de', 'pt-BR', 'it', 'ja', 'ko', 'zh-Hans', 'ar'],
  catalogs: [{ path: '<rootDir>/locales/{locale}', include: ['app', 'server'], exclude: ['**/*.test.*'] }],
  extractors: [macroExtractor, policyExtractor],
  // Without the names of source files, moving one does not change ten catalogs.
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: {
    i18n: ['~/lib/language/format-message', 'i18n'],
    Trans: ['~/lib/language/trans', 'Trans'],
  },
});
