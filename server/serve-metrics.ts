import type { Server } from 'node:http';
import type { Platform } from '~/platform/platform.server';
import type { Health } from './health';
import { Metrics } from './metrics';

/** Serves the metrics on a separate port, so that no proxy rule can make them public by mistake. */
export function serveMetrics(server: Server, platform: Platform, health: () => Promise<Health>): Metrics {
  const metrics = new Metrics(platform, health);
  server.on('request', (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') {
      response.writeHead(404).end('The metrics are at /metrics.');
      return;
    }
    metrics.read().then(
      ({ contentType, text }) => response.writeHead(200, { 'Content-Type': contentType }).end(text),
      (error: unknown) => {
        platform.log.warn({ err: error }, 'The metrics could not be read');
        response.writeHead(503).end('The metrics could not be read.');
      },
    );
  });
  return metrics;
}
