import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout whose build is tested. */
export const today = fileURLToPath(new URL('../../..', import.meta.url));

const fixtures = fileURLToPath(new URL('../releases', import.meta.url));

/** Each release's manifest, with its `version` and the `path` of any file of its fixture. */
export const releases = readdirSync(fixtures).map((version) => ({
  ...JSON.parse(readFileSync(join(fixtures, version, 'manifest.json'), 'utf8')),
  version,
  path: (file) => join(fixtures, version, file),
}));
