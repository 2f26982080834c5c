// A fixture guards only what it holds, so the script fails when the release has something that the sample site lacks.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchRoutes } from 'react-router';

/** The release never writes these, or only while a job runs or after something has failed. */
const emptyColumns = [
  'users.image',
  'sessions.ip_address',
  'sessions.user_agent',
  'jobs.attempts',
  'jobs.lease',
  'jobs.last_error',
  'jobs.failed_at',
  'backups.error',
];

/** `exports.test.ts` posts to the imports. The others need something that the sample site cannot have, or always refuse. */
const routesWithoutPost = [
  '/dashboard/import',
  '/dashboard/import/upload',
  '/memorial/:id/posters/:mediaId',
  '/admin/health',
  '/:slug',
  '/*',
];
const routesWithoutGet = ['/memorial/:id/uploads/:uploadId'];

export function checkTables(tables) {
  const emptyTables = Object.keys(tables).filter((name) => tables[name].length === 0);
  assert.deepEqual(emptyTables, [], 'Every table needs a row');

  const unused = Object.entries(tables).flatMap(([name, rows]) =>
    Object.keys(rows[0])
      .filter((column) => rows.every((row) => !row[column]))
      .map((column) => `${name}.${column}`),
  );
  assert.deepEqual(
    unused.filter((column) => !emptyColumns.includes(column)),
    [],
    'Every column needs a value in some row',
  );
}

export function checkJobKinds(release, jobs) {
  const folder = join(release, 'build/server');
  const kinds = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .flatMap((name) => [
      ...readFileSync(join(folder, name), 'utf8').matchAll(/defineJob\(\{\s*kind: "(.+?)"/g),
    ])
    .map(([, kind]) => kind);
  assert.deepEqual(new Set(jobs.map(({ kind }) => kind)), new Set(kinds));
}

export function checkRoutes({ routes, answers, requests }) {
  function missed(ability, urls, excused) {
    const all = Object.values(routes);
    const used = urls.map((url) => matchRoutes(all, url)?.[0].route.path);
    return all.filter((route) => route[ability] && ![...used, ...excused].includes(route.path));
  }
  const opened = Object.values(answers).flatMap(Object.keys);
  const posted = requests.filter(({ form }) => form).map(({ url }) => url);
  assert.deepEqual(missed('hasLoader', opened, routesWithoutGet), [], 'Every loader needs a recorded URL');
  assert.deepEqual(missed('hasAction', posted, routesWithoutPost), [], 'Every action needs a recorded form');
}
