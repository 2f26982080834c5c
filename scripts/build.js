import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { hashInputs, writeStamp } from './build-stamp.js';
import { precompress } from './precompress.js';
import { fail, projectRoot, runTool } from './project.js';
import { subsetFonts } from './subset-fonts.js';
import { compileCatalogs, compiledCatalogs } from './translation/catalogs.js';
import { buildTypesettingFonts, typesettingFonts } from './typesetting-fonts/build-fonts.js';

// Taken first, so that a file edited during the build leaves the build stale.
const hash = hashInputs(projectRoot);

const build = (/** @type {string} */ tool, /** @type {string[]} */ ...options) =>
  runTool(tool, ['build', '--logLevel', 'warn', ...options], { NODE_ENV: 'production' });

await subsetFonts();
await buildTypesettingFonts();
await compileCatalogs();
const built =
  build('@react-router/dev/bin.js') &&
  build('vite/bin/vite.js', '--config', 'vite.islands.config.ts') &&
  build('vite/bin/vite.js', '--config', 'vite.tasks.config.ts');
if (!built) fail('The build failed.');
cpSync(compiledCatalogs, join(projectRoot, 'build/server/catalogs'), { recursive: true });
cpSync(typesettingFonts, join(projectRoot, 'build/server/fonts'), { recursive: true });
await precompress(join(projectRoot, 'build/client'));
writeStamp(projectRoot, hash);
