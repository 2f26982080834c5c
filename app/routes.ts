import { index, route, type RouteConfig } from '@react-router/dev/routes';

export default [
  index('routes/home.tsx'),
  route('art/*', 'routes/art.ts'),

  route('*', 'routes/not-found.tsx'),
] satisfies RouteConfig;
