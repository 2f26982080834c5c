import { createServer, type Server } from 'node:http';
import type { ServerBuild } from 'react-router';
import { readReplacements } from '~/features/site/content-replacements/read-replacements.server';
import { hour, second } from '~/lib/dates/time';
import { readConfig, type Config, type Environment } from '~/platform/config.server';
import { listenToOtherProcesses } from '~/platform/database/announcements.server';
import { takeServeLock } from '~/platform/database/serve-lock.server';
import { findFfmpeg } from '~/platform/ffmpeg.server';
import { setHeavyWorkBudget } from '~/platform/heavy-work/heavy-work.server';
import { JobWorker } from '~/platform/jobs/job-worker.server';
import { LiveHub } from '~/platform/live/live-hub.server';
import { shareStreamCounts } from '~/platform/live/share-stream-counts.server';
import { createLog } from '~/platform/log.server';
import { createMailer } from '~/platform/mail/mailer.server';
import type { Platform } from '~/platform/platform.server';
import { loadSecret } from '~/platform/secret.server';
import { openStore } from '~/platform/storage/open-store.server';
import { handleRequests, type RequestHandling } from './handle-requests';
import { createHealthCheck } from './health';
import { jobs } from './jobs';
import { startLocalMaintenance } from './local-maintenance';
import { createDataFolder, openSiteData } from './site-data';
import { close, listen } from './sockets';

export interface RunningSite extends RequestHandling {
  url: string;
  metricsUrl: string | undefined;
  platform: Platform;
  worker: JobWorker;
  stop(): Promise<void>;
}

/**
 * The development server passes its own `externalServer`, which outlives the site, and calls `handleRequest`
 * itself.
 */
export async function startPawlight(environment: Environment, externalServer?: Server): Promise<RunningSite> {
  const config = readConfig(environment);
  await createDataFolder(config);
  const releaseLock = await takeServeLock(config);
  try {
    const site = await startSite(config, externalServer);
    return { ...site, stop: () => site.stop().finally(releaseLock) };
  } catch (error) {
    releaseLock();
    throw error;
  }
}

async function startSite(config: Config, externalServer?: Server): Promise<RunningSite> {
  const log = createLog(config);
  const secret = await loadSecret(config);
  const replacements = await readReplacements(config);
  const ffmpeg = await findFfmpeg(config);
  setHeavyWorkBudget(config);
  const build = (await import('virtual:react-router/server-build')) as ServerBuild;
  const uploadParts = await openStore(config, 'uploads');
  const live = new LiveHub(log);
  const data = await openSiteData(config, log, live.onAnnouncement.bind(live));
  const { db } = data;

  // Idle connections outlast a proxy's (Caddy's are kept for two minutes), or it could reuse one as we close it.
  // A large upload on a slow connection takes far longer than Node's default of five minutes.
  const server = externalServer ?? createServer({ requestTimeout: hour, keepAliveTimeout: 130 * second });
  const metricsServer = config.METRICS_PORT === undefined ? undefined : createServer();
  // Loaded only when it is wanted, and before any request can arrive.
  const monitoring = metricsServer && (await import('./serve-metrics'));
  let url: string;
  let metricsUrl: string | undefined;
  try {
    metricsUrl = metricsServer && `${await listen(metricsServer, config, 'METRICS_')}/metrics`;
    url = await listen(server, config);
  } catch (error) {
    await close(metricsServer);
    await db.destroy();
    throw error;
  }

  const baseUrl = config.BASE_URL ?? url;
  const platform: Platform = {
    ...data,
    baseUrl,
    secret,
    uploadParts,
    ffmpeg,
    live,
    replacements,
    mailer: createMailer(config, baseUrl),
  };
  const health = createHealthCheck(platform);
  const { handleRequest, outerRoutes } = handleRequests(
    platform,
    build,
    health,
    metricsServer && monitoring?.serveMetrics(metricsServer, platform, health),
  );
  if (!externalServer) server.on('request', (request, response) => void handleRequest(request, response));

  const listener = await listenToOtherProcesses(config, live, log);
  const worker = new JobWorker(platform, jobs);
  const stopMaintenance = await startLocalMaintenance(platform);
  const stopSharing = shareStreamCounts(platform);
  await worker.start();

  return {
    url,
    metricsUrl,
    platform,
    worker,
    outerRoutes,
    handleRequest,
    async stop() {
      live.stop();
      ffmpeg?.stop();
      await Promise.all([
        externalServer ? undefined : close(server),
        close(metricsServer),
        worker.stop(),
        stopMaintenance(),
        stopSharing(),
        listener?.stop(),
      ]);
      await db.destroy();
    },
  };
}
