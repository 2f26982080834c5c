import { randomUUID } from 'node:crypto';

const { TEST_S3_ENDPOINT, TEST_AWS_ACCESS_KEY_ID, TEST_AWS_SECRET_ACCESS_KEY } = process.env;

/** The server that scripts/with-s3.js started, if any. */
export const sharedS3 = TEST_S3_ENDPOINT && {
  S3_ENDPOINT: TEST_S3_ENDPOINT,
  AWS_ACCESS_KEY_ID: TEST_AWS_ACCESS_KEY_ID,
  AWS_SECRET_ACCESS_KEY: TEST_AWS_SECRET_ACCESS_KEY,
};

/**
 * A SeaweedFS for a test that takes it away, with `stop`, `start` and `discard`. Its `settings` name an empty
 * bucket, and can be given to a site as they are.
 */
export async function startS3() {
  const { startSeaweed } = await import('../../scripts/seaweed.js');
  const seaweed = await startSeaweed();
  return { ...seaweed, settings: (await freshBucket(seaweed.settings)).settings };
}

export async function freshBucket(server) {
  const { CreateBucketCommand, DeleteBucketCommand } = await import('@aws-sdk/client-s3');
  const { s3ClientFor } = await import('../../scripts/seaweed.js');
  const client = s3ClientFor(server);
  const Bucket = `pawlight-${randomUUID()}`;
  await client.send(new CreateBucketCommand({ Bucket }));
  return {
    settings: { ...server, S3_BUCKET: Bucket },
    // SeaweedFS deletes a bucket with its files.
    discard: () => client.send(new DeleteBucketCommand({ Bucket })).finally(() => client.destroy()),
  };
}
