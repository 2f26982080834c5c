import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './project.js';

// npm runs this when it installs from git, and also after `npm ci --omit=dev`, which has nothing to build with.
if (existsSync(join(projectRoot, 'node_modules/@react-router/dev'))) await import('./build-if-needed.js');
