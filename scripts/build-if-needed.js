import { isBuildCurrent } from './build-stamp.js';
import { projectRoot } from './project.js';

if (!isBuildCurrent(projectRoot)) await import('./build.js');
