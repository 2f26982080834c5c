import type { Config } from '@react-router/dev/config';

export default {
  ssr: true,
  // One manifest for every page saves a round trip before each first navigation.
  routeDiscovery: { mode: 'initial' },
  future: {
    v8_middleware: true,
    v8_passThroughRequests: true,
    v8_splitRouteModules: true,
    v8_trailingSlashAwareDataRequests: true,
    v8_viteEnvironmentApi: true,
  },
} satisfies Config;
