import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { ServerBuild } from 'react-router';
import { readReplacements } from '~/features/guides/replacements/read-replacements.server';
import { queueConversions } from '~/features/media/recording/convert-recording.server';
import { hour, second } from '~/lib/time';
import { readConfig, StartupError, type Config, type Environment } from '~/platform/config.server';
import { listenToOtherProcesses } from '~/platform/database/announcements.server';
import { findFfmpeg } from '~/platform/ffmpeg.server';
import { JobWorker } from '~/platform/jobs/job-worker.server';
import { Live } from '~/platform/live/live.server';
import { createLog } from '~/platform/log.server';
import { createMailer } from '~/platform/mail/mailer.server';
import type { Platform } from '~/platform/platform.server';
import { loadSecret } from '~/platform/secret.server';
import { createApp } from './app';
import { jobs } from './jobs';
import { createDataFolder, openSiteData } from './site-data';

export interface RunningSite {
  url: string;
  platform: Platform;
  worker: JobWorker;
  /** Paths that the outer server answers itself, ahead of the route table. */
  outerRoutes: string[];
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
  stop(): Promise<void>;
}

/** The development server lends a socket that outlives the site, and passes requests to `answer` itself. */
export async function startPawlight(environment: Environment, borrowed?: Server): Promise<RunningSite> {
  const config = readConfig(environment);
  const log = createLog(config);
  await createDataFolder(config);
  const secret = await loadSecret(config);
  const replacements = await readReplacements(config);
  const ffmpeg = await findFfmpeg(config);
  const build = (await import('virtual:react-router/server-build')) as ServerBuild;
  const live = new Live(log);
  const data = await openSiteData(config, log, live.hear.bind(live));
  const { db } = data;

  // A large upload on a weak signal takes far longer than Node's default of five minutes.
  const server = borrowed ?? createServer({ requestTimeout: hour, keepAliveTimeout: 65 * second });
  let url: string;
  try {
    url = await listen(server, config);
  } catch (error) {
    await db.destroy();
    throw error;
  }

  const baseUrl = config.BASE_URL ?? url;
  const platform: Platform = {
    ...data,
    baseUrl,
    secret,
    ffmpeg,
    live,
    replacements,
    mailer: createMailer(config, baseUrl),
  };
  const app = createApp(platform, build);
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  if (!borrowed) server.on('request', (request, response) => void answer(request, response));

  const listener = await listenToOtherProcesses(config, live, log);
  const worker = new JobWorker(platform, jobs);
  await queueConversions(platform);
  await worker.start();

  return {
    url,
    platform,
    worker,
    outerRoutes: app.routes.filter((route) => route.method !== 'ALL').map((route) => route.path),
    answer,
    async stop() {
      live.stop();
      ffmpeg?.stop();
      await Promise.all([borrowed ? undefined : close(server), worker.stop(), listener?.stop()]);
      await db.destroy();
    },
  };
}

async function listen(server: Server, { HOST, PORT }: Config): Promise<string> {
  try {
    if (!server.listening) await once(server.listen({ port: PORT, host: HOST, backlog: 4096 }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `PORT ${PORT} is already in use. Stop the other program, or set PORT to another number.`
        : `HOST ${HOST} and PORT ${PORT} cannot be used: ${message}`,
    );
  }
  const host = ['0.0.0.0', '::'].includes(HOST) ? '127.0.0.1' : HOST.includes(':') ? `[${HOST}]` : HOST;
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}

/** Requests in progress get ten seconds to finish. */
async function close(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  const idle = setInterval(server.closeIdleConnections.bind(server), 50);
  const deadline = setTimeout(server.closeAllConnections.bind(server), 10 * second);
  await closed;
  clearInterval(idle);
  clearTimeout(deadline);
}
