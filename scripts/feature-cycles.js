/** @typedef {{ from: string, to: string, example: string }} Use */

/**
 * Cycles among whole features. dependency-cruiser's folder rules take each subfolder apart, and so miss some.
 * @param {import('dependency-cruiser').IModule[]} modules
 * @returns {string[]} each cycle, with the imports that make it
 */
export function featureCycles(modules) {
  const uses = modules.flatMap(({ source, dependencies }) =>
    dependencies.flatMap(({ resolved }) => {
      const [from, to] = [featureOf(source), featureOf(resolved)];
      return from && to && from !== to ? [{ from, to, example: `${source} → ${resolved}` }] : [];
    }),
  );

  return [...new Set(uses.map(({ from }) => from))].flatMap((feature) => {
    // A cycle is reported once, by the member that sorts first.
    const cycle = shortestCycle(
      feature,
      uses.filter(({ to }) => to >= feature),
    );
    if (!cycle) return [];
    const names = [feature, ...cycle.map(({ to }) => to)].join(' → ');
    return [[names, ...cycle.map(({ example }) => example)].join('\n    ')];
  });
}

/**
 * @param {string} feature
 * @param {Use[]} uses
 * @returns {Use[] | undefined}
 */
function shortestCycle(feature, uses) {
  /** @type {Map<string, Use[]>} */
  const reached = new Map([[feature, []]]);
  for (const [current, path] of reached) {
    for (const use of uses.filter(({ from }) => from === current)) {
      if (use.to === feature) return [...path, use];
      if (!reached.has(use.to)) reached.set(use.to, [...path, use]);
    }
  }
  return undefined;
}

/**
 * @param {string} path
 * @returns {string | undefined}
 */
function featureOf(path) {
  return /^app\/features\/([^/]+)\//.exec(path)?.[1];
}
