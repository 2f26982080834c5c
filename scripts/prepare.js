import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, projectRoot } from './project.js';

// npm runs this when it installs from git, and also after `npm ci --omit=dev`, which has nothing to build with.
if (existsSync(join(projectRoot, 'node_modules/@react-router/dev'))) {
  await import('./build-if-needed.js');
} else if (process.env.npm_config_global === 'true') {
  // npm passes --global on to the install that should fetch the build tools, and then links to a clone that it deletes.
  fail(
    'npm cannot build Pawlight during a global install. Run "npm pack" on the git URL, then install that file:\n' +
      '  npm install --global --allow-scripts=better-sqlite3 ./pawlight-*.tgz',
  );
}
