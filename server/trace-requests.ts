import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Trace } from '~/platform/http/trace.server';
import type { Platform } from '~/platform/platform.server';
import type { Metrics } from './metrics';

const traces = new WeakMap<IncomingMessage, Trace>();

/** Routes that are logged only at debug level when they succeed, because a page requests dozens of them. */
const noisyRoutes = /^(assets|\/healthz|\/art\/\*|\/memorial\/:id\/media\/.*)$/;

/** Gives a request its id, and logs and counts it once it has been answered. */
export function traceRequests(
  { config, log }: Platform,
  metrics: Metrics | undefined,
): (request: IncomingMessage, response: ServerResponse) => Trace {
  const processId = randomBytes(5).toString('hex');
  let count = 0;

  return (request, response) => {
    const started = performance.now();
    const proxyRequestId = config.TRUST_PROXY > 0 ? String(request.headers['x-request-id'] ?? '') : '';
    count += 1;
    const trace = {
      id: /^[\w.-]{8,64}$/.test(proxyRequestId) ? proxyRequestId : `${processId}-${count}`,
      route: 'other',
    };
    traces.set(request, trace);

    response.on('close', () => {
      const { method = '' } = request;
      const { id, route } = trace;
      // 499 is the conventional status for a client that disconnected before any response.
      const status = response.headersSent ? response.statusCode : 499;
      const ms = performance.now() - started;
      metrics?.countRequest({ method, route, status }, ms);
      log[status < 400 && noisyRoutes.test(route) ? 'debug' : 'info'](
        { requestId: id, method, route, status, ms: Math.round(ms) },
        'Request',
      );
    });
    return trace;
  };
}

export function traceOf(request: IncomingMessage): Trace {
  const trace = traces.get(request);
  if (!trace) throw new Error('The request did not pass through traceRequests');
  return trace;
}
