import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { second } from '~/lib/dates/time';
import { StartupError, type Config } from '~/platform/config.server';

/** Listens on the HOST and PORT settings that have this prefix, and returns the URL. */
export async function listen(server: Server, config: Config, prefix: '' | 'METRICS_' = ''): Promise<string> {
  const [hostName, portName] = [`${prefix}HOST`, `${prefix}PORT`] as const;
  const [host, port] = [config[hostName], config[portName] ?? 0];
  try {
    if (!server.listening) await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `${portName} ${port} is already in use. Stop the other program, or set ${portName} to another number.`
        : `${hostName} ${host} and ${portName} ${port} cannot be used: ${message}`,
    );
  }
  const shown = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${shown}:${(server.address() as AddressInfo).port}`;
}

/** Requests in progress get ten seconds to finish. */
export async function close(server: Server | undefined): Promise<void> {
  if (!server?.listening) return;
  const closed = once(server.close(), 'close');
  const idle = setInterval(server.closeIdleConnections.bind(server), 50);
  const deadline = setTimeout(server.closeAllConnections.bind(server), 10 * second);
  await closed;
  clearInterval(idle);
  clearTimeout(deadline);
}
