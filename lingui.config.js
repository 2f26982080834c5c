import { defineConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'es', 'fr', 'de', 'pt-BR', 'it', 'ja', 'ko', 'zh-Hans', 'ar'],
  catalogs: [{ path: '<rootDir>/locales/{locale}', include: ['app', 'server'], exclude: ['**/*.test.*'] }],
  // Without the names of source files, moving one does not change ten catalogs.
  format: formatter({ origins: false }),
  runtimeConfigModule: {
    i18n: ['~/lib/language/format-message', 'i18n'],
    Trans: ['~/lib/language/trans', 'Trans'],
  },
});
