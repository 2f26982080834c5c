import { spawn } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CreateBucketCommand, DeleteBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';

/** @typedef {{ S3_ENDPOINT: string, AWS_ACCESS_KEY_ID: string, AWS_SECRET_ACCESS_KEY: string }} S3Settings */

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const portFlags = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
  `${part}.port`,
  `${part}.port.grpc`,
]);

/** A throwaway SeaweedFS on loopback. After `stop`, `start` brings it back at the same address with its files. */
export async function startSeaweed() {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-s3-'));
  const ports = await freePorts(portFlags.length);
  const [accessKey, secretKey] = [randomUUID(), randomUUID()];
  const settings = {
    S3_ENDPOINT: `http://127.0.0.1:${String(ports[0])}`,
    AWS_ACCESS_KEY_ID: accessKey,
    AWS_SECRET_ACCESS_KEY: secretKey,
  };
  const identity = { name: 'tests', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));

  /** @type {ReturnType<typeof launch> | undefined} */
  let running;
  async function start() {
    running ??= launch(folder, ports);
    const filer = `http://127.0.0.1:${String(ports[portFlags.indexOf('filer.port')])}`;
    await untilWritable(settings, filer, running);
  }
  async function stop() {
    await running?.kill();
    running = undefined;
  }
  async function discard() {
    await stop();
    rmSync(folder, { recursive: true, force: true });
    removeSockets(ports);
  }

  try {
    await start();
  } catch (error) {
    await discard();
    throw error;
  }
  return { settings, start, stop, discard };
}

/** @param {S3Settings} settings */
export function s3ClientFor(settings) {
  return new S3Client({
    endpoint: settings.S3_ENDPOINT,
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'standard',
    credentials: { accessKeyId: settings.AWS_ACCESS_KEY_ID, secretAccessKey: settings.AWS_SECRET_ACCESS_KEY },
  });
}

/**
 * @param {string} folder
 * @param {number[]} ports
 */
function launch(folder, ports) {
  const flags = [
    ...portFlags.map((flag, index) => `-${flag}=${String(ports[index])}`),
    ...['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-master.peers=none'],
    ...['-dir=.', '-filer', '-s3', '-s3.config=s3.json', '-s3.port.iceberg=0'],
    ...['-volume.max=50', '-volume.minFreeSpace=100MiB', '-master.volumeSizeLimitMB=4000'],
  ];
  const child = spawn(process.env.WEED_PATH ?? 'weed', ['server', ...flags], {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // It takes its time over SIGTERM.
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);

  const state = { ended: false, output: '' };
  child.stderr.on('data', (chunk) => (state.output = `${state.output}${String(chunk)}`.slice(-4000)));
  const ended = once(child, 'close')
    .catch(() => (state.output = 'Its program, weed, is neither at WEED_PATH nor on PATH.'))
    .finally(() => {
      state.ended = true;
      process.off('exit', kill);
    });
  return {
    state,
    async kill() {
      kill();
      await ended;
    },
  };
}

/**
 * It answers requests some time before it can store anything.
 * @param {S3Settings} settings
 * @param {string} filer
 * @param {ReturnType<typeof launch>} running
 */
async function untilWritable(settings, filer, { state }) {
  const client = s3ClientFor(settings);
  const deadline = Date.now() + 100_000;
  while (!state.ended && Date.now() < deadline) {
    const Bucket = `ready-${randomUUID()}`;
    const soon = { abortSignal: AbortSignal.timeout(10_000) };
    try {
      await shareVolumes(filer, soon.abortSignal);
      await client.send(new CreateBucketCommand({ Bucket }), soon);
      await client.send(new PutObjectCommand({ Bucket, Key: 'ready', Body: Buffer.alloc(100_000) }), soon);
      await client.send(new DeleteBucketCommand({ Bucket }), soon);
      return;
    } catch {
      await pause(100);
    }
  }
  throw new Error(`SeaweedFS did not start. ${state.output}`);
}

/**
 * Otherwise each bucket takes volumes of its own, and waits for them for up to 15 seconds after a start.
 * @param {string} filer
 * @param {AbortSignal} signal
 */
async function shareVolumes(filer, signal) {
  const body = JSON.stringify({ locations: [{ locationPrefix: '/buckets/', collection: 'shared' }] });
  const response = await fetch(`${filer}/etc/seaweedfs/filer.conf`, { method: 'PUT', body, signal });
  if (!response.ok) throw new Error(await response.text());
}

/**
 * Below the range that the system hands out by itself, so that none is taken while the server is stopped.
 * @param {number} count
 */
async function freePorts(count) {
  /** @type {Set<number>} */
  const ports = new Set();
  while (ports.size < count) {
    const port = randomInt(11_000, 32_000);
    const probe = createServer().listen(port, '127.0.0.1');
    if (!(await once(probe, 'listening').catch(() => null))) continue;
    await once(probe.close(), 'close');
    ports.add(port);
  }
  return [...ports];
}

/**
 * It leaves Unix sockets in /tmp, named after its ports.
 * @param {number[]} ports
 */
function removeSockets(ports) {
  const ours = new RegExp(`^seaweedfs-.*-(${ports.join('|')})\\.sock$`);
  for (const name of readdirSync('/tmp')) if (ours.test(name)) rmSync(join('/tmp', name), { force: true });
}
