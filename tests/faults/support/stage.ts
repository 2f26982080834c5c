import { onTestFinished } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { createLog } from '~/platform/log.server';
import { openStore } from '~/platform/storage/open-store.server';
import { catchMail } from '../../support/mail';
import { launchServer } from '../../support/server-process';
import { freshSettings } from '../../support/site';

/** An empty site with a mail server, and whichever of its processes are running. */
export async function setStage(overrides = {}) {
  const smtp = await catchMail();
  const { settings, discard } = await freshSettings({
    SMTP_URL: smtp.url,
    MAIL_FROM: 'hello@pets.example.org',
    ...overrides,
  });
  const config = readConfig({ ...settings, LOG_LEVEL: 'silent' });
  const log = createLog(config);
  const servers = [];
  let db;

  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.kill()));
    await Promise.all([db?.destroy(), smtp.stop()]);
    await discard();
  });

  function launch(differences = {}) {
    const launched = launchServer({ ...settings, ...differences });
    const server = {
      ...launched,
      url: null,
      async kill() {
        await launched.kill();
        server.url = null;
      },
    };
    // One that is killed while it starts never becomes ready.
    launched.ready.then((url) => (server.url = url), Boolean);
    servers.push(server);
    return server;
  }

  return {
    settings,
    smtp,
    launch,
    async start(differences?) {
      const server = launch(differences);
      await server.ready;
      return server;
    },
    /** Where a load balancer would send requests. */
    urls: () => servers.flatMap(({ url, paused }) => (url && !paused ? [url] : [])),
    loggedErrors: () =>
      servers.flatMap((server) => server.output().match(/^.*"level":(50|60|"error"|"fatal").*$/gm) ?? []),
    /** Opened late: while a second connection holds SQLite open, a killed server has no log to recover. */
    get db() {
      return (db ??= openDatabase(config, log));
    },
    openStore: () => openStore(config),
  };
}
