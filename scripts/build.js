import { join } from 'node:path';
import { hashInputs, writeStamp } from './build-stamp.js';
import { precompress } from './precompress.js';
import { fail, projectRoot, runTool } from './project.js';

// Taken first, so that a file edited during the build leaves the build stale.
const hash = hashInputs(projectRoot);

if (!runTool('@react-router/dev/bin.js', ['build', '--logLevel', 'warn'], { NODE_ENV: 'production' }))
  fail('The build failed.');
await precompress(join(projectRoot, 'build/client'));
writeStamp(projectRoot, hash);
