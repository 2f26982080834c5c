import { expect, test } from 'vitest';
import routes from '../../app/routes';
import { startSite } from '../support/start-site';
import { states, viewers } from './cast';
import { handoverEntries } from './entries/handover';
import { handoverStages } from './handover-cast';
import { matrix, withoutMemorials } from './matrix';

test('the matrix lists every route, loader and action, and nothing else', async () => {
  const site = await startSite();
  const served = [
    ...(await requestsOf({ file: 'root.tsx', path: 'root' })),
    ...(await Promise.all(routes.map((route) => requestsOf(route)))).flat(),
    ...site.outerRoutes.map((path) => `GET ${path}`),
  ];
  const listed = [
    ...[...matrix, ...handoverEntries].map(({ method, route }) => `${method} ${route}`),
    ...Object.entries(withoutMemorials).flatMap(([route, methods]) =>
      methods.map((method) => `${method} ${route}`),
    ),
  ];
  expect([...new Set(listed)].sort()).toEqual([...new Set(served)].sort());
});

test('no route under a memorial is excused from the matrix', () => {
  expect(Object.keys(withoutMemorials).filter((route) => /^\/?memorial\//.test(route))).toEqual([]);
});

test('every audience names known viewers and states', () => {
  for (const { allowed } of matrix) {
    expect(viewers).toEqual(expect.arrayContaining(Object.keys(allowed)));
    expect(states).toEqual(expect.arrayContaining(Object.values(allowed).flat()));
  }
});

test('every audience of a handover names a viewer who is tried at that stage', () => {
  for (const { allowed } of handoverEntries)
    for (const [viewer, stages] of Object.entries(allowed))
      for (const stage of stages) expect(handoverStages[stage]).toContain(viewer);
});

async function requestsOf({ file, path, children = [] }, parent = '') {
  const module = await import(/* @vite-ignore */ `../../app/${file}`);
  const pattern = [parent, path].filter(Boolean).join('/');
  return [
    ...(module.loader || module.default ? [`GET ${pattern}`] : []),
    ...(module.action ? [`POST ${pattern}`] : []),
    ...(await Promise.all(children.map((child) => requestsOf(child, pattern)))).flat(),
  ];
}
