import lingui from 'eslint-plugin-lingui';

/** What only an operator reads, tables of names and search words, and the guides that are only in English. */
const inEnglish = [
  'app/features/media/{photo/unusable-photo.ts,serving/serve-file.server.ts,zip/zip-error.ts}',
  'app/features/moderation/reports/alert-operators.server.ts',
  'app/lib/{dates/parse-date.ts,dates/partial-date.ts,language/languages.ts}',
  'app/platform/{content-folder.server.ts,ffmpeg.server.ts,jobs/**,mail/mailer.server.ts,storage/**}',
  'app/platform/heavy-work/{task-process.server.ts,work-queue.ts}',
  'server/trace-requests.ts',
  'app/features/memorials/pets/pet-type-{table,words}.ts',
  'app/features/practices/import/file/local-headers.ts',
  'app/features/keepsakes/export/exported-columns.ts',
  'app/{features,routes}/admin/**',
  'app/features/site/{content-replacements,guides/content}/**',
  'app/features/site/guides/{blocks/theme-previews.tsx,support-services.server.ts,with-site-name.ts}',
  'app/platform/{config.server.ts,database/**}',
  'server/{commands/**,command-line.ts,env-file.ts,existing-site.ts,health.ts,metrics.ts,serve-metrics.ts,start.ts}',
];

/**
 * Finds a sentence that is not marked for translation, or that is marked in a way that cannot work.
 * @type {import('eslint').Linter.Config[]}
 */
export const messageRules = [
  {
    name: 'messages',
    files: ['{app,server}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.*'],
    plugins: { lingui: /** @type {import('eslint').ESLint.Plugin} */ (/** @type {unknown} */ (lingui)) },
    rules: {
      'lingui/t-call-in-function': 'error',
      'lingui/no-expression-in-message': 'error',
      'lingui/no-single-variables-to-translate': 'error',
      'lingui/no-trans-inside-trans': 'error',
    },
  },
  {
    name: 'unmarked sentences',
    files: ['{app,server}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.*', ...inEnglish],
    rules: {
      'lingui/no-unlocalized-strings': [
        'error',
        {
          ignore: [
            // Prose has a capitalized word, or a word that class names, SQL and paths do not.
            String.raw`^(?![^]*(?:(?:^|[\s“(])[A-Z][a-z]+(?:[\s.,:;?!…'’*)]|$)|(?:^|\s)(?:the|a|an|of|to|by|for|with|at|is|are|was|you|your|more|ago)\s[a-z]{2,}(?:[\s.,]|$)|(?:^|\s)[a-z]{2,}[.?…]$))`,
            // The names of formats, a key's prefix, SQL, and the start of a storage key.
            String.raw`^(Apple Lossless|Photoshop|Arrow|is not|(answer|caption|capture|draft|edit|favorite|sound|uploading)\.+)$`,
            String.raw`^(pawlight|islands|messages|profile|report|film|words|pictures|memories)\.$`,
            // Types in schema.org's structured data.
            '^(Answer|Article|Offer|Organization|Question|Service)$',
            '^(Accept|Allow|Content-Type|Cookie|Delete|End|Enter|Escape|Home|Lax|Location|Origin|Range|Tab|Vary)$',
            // Brands, and the starts of fields' names.
            String.raw`^\s*(Instagram|Pawlight|(answer|favorite)\.)\s*$`,
            // The body of a 404 that is never shown, SQL, and the start of a field's name.
            String.raw`^(Not found|is distinct from|was\.)$`,
          ],
          ignoreNames: ['className', 'sans', 'serif', 'keywords', { regex: { pattern: '^data-' } }],
          ignoreFunctions: [
            'Error',
            'TypeError',
            'RangeError',
            'StartupError',
            'ContentError',
            'QueueFullError',
            'OutOfMemoryError',
            'PermanentJobError',
            'FfmpegFailure',
            'DamagedRecording',
            'clsx',
            'sql',
            '*.debug',
            '*.info',
            '*.warn',
            '*.error',
            '*.*.debug',
            '*.*.info',
            '*.*.warn',
            '*.*.error',
          ],
        },
      ],
    },
  },
];
