import routes from '../../app/routes';

/**
 * Every address of the router, as a page and as a data request, each with its route. A parameter
 * takes each of its `values`, and `queries` adds to a route's addresses. A new parameter must be given values.
 */
export function everyAddress(values, queries) {
  const addresses = [];
  for (const { path: route = '' } of routes) {
    let paths = [`/${route}`];
    for (const [parameter] of route.matchAll(/:\w+|\*/g)) {
      if (!values[parameter]) throw new Error(`Give ${parameter} of ${route} some values`);
      paths = paths.flatMap((path) => values[parameter].map((value) => path.replace(parameter, value)));
    }
    for (const path of paths)
      for (const query of ['', ...(queries[route] ?? [])])
        addresses.push({ route, path: path + query }, { route, path: `${route ? path : '/_'}.data${query}` });
  }
  return addresses;
}
