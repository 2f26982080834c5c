// Imports run down: server > routes, shell > features > platform, ui > lib. See docs/architecture.md.

const server = '^(server|bin)/';
const pages = '^app/(routes/|shell/|[^/]+$)';
const features = '^app/features/';
const platform = '^app/platform/';
const ui = '^app/ui/';
const lib = '^app/lib/';
const migrations = '^migrations/';

/** A feature may import only those listed before it. */
const featureOrder = [
  'accounts',
  'memorials',
  'artwork',
  'media',
  'notifications',
  'tributes',
  'journal',
  'sharing',
  'moderation',
  'memorial-page',
  'editor',
  'keepsakes',
  'dashboard',
  'practices',
  'site',
  'admin',
];

const libraryOwners = {
  sharp: 'features/media',
  'libheif-js': 'features/media',
  'decode-bmp': 'features/media',
  mediabunny: 'features/media',
  'better-auth': 'features/accounts',
  '@myriaddreamin/typst-ts-node-compiler': 'features/artwork/typesetting',

  yauzl: 'features/media/zip',
  marked: 'features/site/guides',
  yaml: 'features/site/content-replacements',
  qrcode: 'features/keepsakes/print',
  'ical-generator': 'features/keepsakes/remembrance',
  nodemailer: 'platform/mail',
  '@react-email/body': 'platform/mail',
  '@react-email/button': 'platform/mail',
  '@react-email/container': 'platform/mail',
  '@react-email/preview': 'platform/mail',
  '@react-email/section': 'platform/mail',
  '@react-email/text': 'platform/mail',
  '@aws-sdk/client-s3': 'platform/storage',
  '@aws-sdk/lib-storage': 'platform/storage',
  pg: 'platform/database',
  'better-sqlite3': 'platform/(database|storage)',
};

/** No viewer holds a grant for this work, so it locks a memorial by its id. All else calls `changeMemorial`. */
const changesWithoutGrant = [
  'media/album/editing/remove-from-album',
  'media/photo/renditions/size-photo-job',
  'media/recording/attach-file',
  'media/recording/convert/convert-recording',
  'media/reread/reread-media-job',
  'tributes/memories/account-memories',
  'moderation/takedowns/apply-takedown',
  'keepsakes/import/insert-imported-memorial',
  'keepsakes/film/video/video-rows',
  'dashboard/account-content/lock-account-content',
  'practices/desk/erasing/erase-unaccepted',
];

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    forbid('pages-import-down', { path: pages }, { path: [server, migrations] }),
    forbid('features-import-down', { path: features }, { path: [server, migrations, pages] }),
    forbid('platform-imports-down', { path: platform }, { path: [server, migrations, pages, features, ui] }),
    forbid('ui-imports-down', { path: ui }, { path: [server, migrations, pages, features, platform] }),
    forbid(
      'lib-imports-only-lib',
      { path: lib },
      { path: [server, migrations, pages, features, platform, ui] },
    ),
    forbid('migrations-import-down', { path: migrations }, { path: [server, pages, features, ui] }),
    ...featureOrder.map((feature, position) =>
      forbid(
        `${feature}-imports-earlier-features`,
        { path: `${features}${feature}/` },
        { path: features, pathNot: anyFeatureOf(featureOrder.slice(0, position + 1)) },
      ),
    ),
    forbid('features-are-listed-in-order', { path: features, pathNot: anyFeatureOf(featureOrder) }, {}),
    forbid(
      'changes-go-through-changeMemorial',
      {
        pathNot: ['memorials/change-memorial', ...changesWithoutGrant].map(
          (file) => `${features}${file}\\.server\\.ts$`,
        ),
      },
      { path: `${features}memorials/lock-memorial` },
    ),
    forbid(
      'pages-never-touch-the-database',
      { path: pages },
      { path: [library('kysely'), `${platform}database/`] },
    ),
    ...Object.entries(libraryOwners).map(([name, owner]) =>
      forbid(`${name}-has-one-owner`, { pathNot: `^app/${owner}/` }, { path: library(name) }),
    ),
    // Importing more than its type would bring a task's decoder into the server's own process.
    forbid('tasks-run-in-a-child-process', {}, { path: '\\.task\\.ts$', dependencyTypesNot: ['type-only'] }),
    forbid('no-cycles', {}, { circular: true }),
    // An import that does not resolve would slip past every rule above.
    forbid('imports-resolve', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
  ],
  options: {
    exclude: { path: ['\\.test\\.tsx?$', '(^|/)\\+types/', '^build/'] },
    doNotFollow: { path: 'node_modules' },
    // Counts imports of types too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

function anyFeatureOf(names) {
  return `${features}(${names.join('|')})/`;
}

function library(name) {
  return `(^|/)node_modules/(@types/)?(${name}|@${name}/[^/]+)/`;
}
