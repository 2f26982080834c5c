import { S3Client } from '@aws-sdk/client-s3';
import { second } from '~/lib/dates/time';
import type { Config } from '../config.server';
import { StorageUnavailableError } from './file-store.server';

// The client's version is pinned, so its notice that later ones need a newer Node is of no use to an operator.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

/** Errors that concern one file, and do not mean that the store is unavailable. */
const notFoundErrors = ['NoSuchKey', 'NoSuchUpload'];

export function createS3Client(config: Config): S3Client {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = config;
  // Each video that is playing holds a connection, so a cap would let a few viewers stop every photo.
  const agent = { maxSockets: Infinity, maxFreeSockets: 32 };
  const client = new S3Client({
    region: config.AWS_REGION,
    endpoint: config.S3_ENDPOINT,
    forcePathStyle: Boolean(config.S3_ENDPOINT),
    credentials:
      accessKeyId && secretAccessKey
        ? { accessKeyId, secretAccessKey, sessionToken: config.AWS_SESSION_TOKEN }
        : undefined,
    defaultsMode: 'standard',
    maxAttempts: 2,
    // Many other servers refuse Amazon's newer checksums. The signature already covers each body's SHA-256.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    expectContinueHeader: false,
    requestHandler: {
      connectionTimeout: 3 * second,
      socketTimeout: 10 * second,
      httpAgent: agent,
      httpsAgent: agent,
    },
  });
  client.middlewareStack.add(
    (next) => (request) =>
      next(request).catch((error: unknown) => {
        throw notFoundErrors.includes((error as Error).name) ? error : new StorageUnavailableError(error);
      }),
    { step: 'initialize' },
  );
  return client;
}
