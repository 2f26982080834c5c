import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  ListObjectVersionsCommand,
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  NoSuchKey,
  NoSuchUpload,
  NotFound,
  paginateListObjectsV2,
  type MultipartUpload,
  type S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { second } from '~/lib/dates/time';
import { StartupError, type Config } from '../config.server';
import { explainS3Error } from './explain-s3-error.server';
import {
  isFileKey,
  MissingFileError,
  type ByteRange,
  type FileStore,
  type StoredFile,
  type StorageUnavailableError,
} from './file-store.server';
import { ResumingDownload } from './resuming-download.server';
import { createS3Client } from './s3-client.server';
import { withScratchFile } from './scratch.server';

export async function openS3Store(config: Config, folder: string): Promise<FileStore> {
  const store = new S3Store(config, `${folder}/`);
  try {
    await store.ping();
  } catch (error) {
    throw new StartupError(explainS3Error(config, error as StorageUnavailableError));
  }
  return store;
}

class S3Store implements FileStore {
  private readonly client: S3Client;
  private readonly bucket: { Bucket: string | undefined };

  constructor(
    private readonly config: Config,
    private readonly prefix: string,
  ) {
    this.client = createS3Client(config);
    this.bucket = { Bucket: config.S3_BUCKET };
  }

  async put(key: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
    const object = this.objectOf(key);
    const Body = content instanceof Uint8Array ? content : Readable.from(content, { objectMode: false });
    const params = { ...object, Body };
    await new Upload({ client: this.client, params, partSize: 8 * 1024 * 1024, queueSize: 2 }).done();
  }

  async read(key: string, range?: ByteRange): Promise<Readable> {
    const from = (skip: number): string => `bytes=${(range?.start ?? 0) + skip}-${range?.end ?? ''}`;
    const { body, bytes } = await this.get(key, range && from(0));
    return new ResumingDownload(body, bytes, async (skip) => (await this.get(key, from(skip))).body);
  }

  async size(key: string): Promise<number> {
    try {
      return (await this.client.send(new HeadObjectCommand(this.objectOf(key)))).ContentLength ?? 0;
    } catch (error) {
      if (!((error as Error).cause instanceof NotFound)) throw error;
      // A missing bucket gets the same answer.
      await this.ping();
      throw new MissingFileError(key);
    }
  }

  withLocalFile<T>(key: string, work: (path: string) => Promise<T>): Promise<T> {
    return withScratchFile(this.config, async (path) => {
      await pipeline(await this.read(key), createWriteStream(path, { mode: 0o600 }));
      return work(path);
    });
  }

  async remove(key: string): Promise<void> {
    const object = this.objectOf(key);
    for await (const { UploadId } of this.unfinished(object.Key)) {
      await this.client.send(new AbortMultipartUploadCommand({ ...object, UploadId })).catch(ignoreIfGone);
    }
    const deleted = await this.client.send(new DeleteObjectCommand(object)).catch(ignoreIfGone);
    if (deleted?.DeleteMarker) await this.removeVersions(object.Key).catch(warnIfForbidden);
  }

  /** A bucket with versioning only hides what is deleted. The marker that hides it goes last. */
  private async removeVersions(Key: string): Promise<void> {
    const { Versions = [], DeleteMarkers = [] } = await this.client.send(
      new ListObjectVersionsCommand({ ...this.bucket, Prefix: Key }),
    );
    for (const { Key: found, VersionId } of [...Versions, ...DeleteMarkers]) {
      if (found === Key)
        await this.client
          .send(new DeleteObjectCommand({ ...this.bucket, Key, VersionId }))
          .catch(ignoreIfGone);
    }
  }

  async *list(): AsyncIterable<StoredFile> {
    const pages = paginateListObjectsV2({ client: this.client }, { ...this.bucket, Prefix: this.prefix });
    for await (const { Contents = [] } of pages) {
      for (const { Key = '', Size = 0, LastModified = new Date() } of Contents) {
        // Some servers list a folder as an object.
        if (!Key.endsWith('/'))
          yield { name: Key.slice(this.prefix.length), bytes: Size, modifiedAt: LastModified };
      }
    }
    for await (const { Key = '', Initiated = new Date() } of this.unfinished(this.prefix))
      yield { name: `${Key.slice(this.prefix.length)}.partial`, bytes: 0, modifiedAt: Initiated };
  }

  /** Uses a listing, because the response to a HEAD request has no body to say what is wrong. */
  async ping(): Promise<void> {
    const command = new ListObjectsV2Command({ ...this.bucket, Prefix: this.prefix, MaxKeys: 1 });
    await this.client.send(command, { abortSignal: AbortSignal.timeout(10 * second) });
  }

  private async get(key: string, Range?: string): Promise<{ body: Readable; bytes?: number }> {
    try {
      const answer = await this.client.send(new GetObjectCommand({ ...this.objectOf(key), Range }));
      return { body: answer.Body as Readable, bytes: answer.ContentLength };
    } catch (error) {
      throw error instanceof NoSuchKey ? new MissingFileError(key) : error;
    }
  }

  /** Multipart uploads that were neither completed nor aborted. They take up room, but are not objects. */
  private async *unfinished(Prefix: string): AsyncIterable<MultipartUpload> {
    let after = {};
    for (;;) {
      const page = await this.client.send(
        new ListMultipartUploadsCommand({ ...this.bucket, Prefix, ...after }),
      );
      yield* page.Uploads ?? [];
      if (!page.IsTruncated) return;
      after = { KeyMarker: page.NextKeyMarker, UploadIdMarker: page.NextUploadIdMarker };
    }
  }

  private objectOf(key: string): { Bucket: string | undefined; Key: string } {
    if (!isFileKey(key)) throw new Error('Not a file key');
    return { ...this.bucket, Key: this.prefix + key };
  }
}

function ignoreIfGone(error: unknown): undefined {
  if (!(error instanceof NoSuchUpload || error instanceof NoSuchKey)) throw error;
}

/** The file is hidden by then, and failing would only keep the files after it from being removed. */
function warnIfForbidden(error: unknown): void {
  const { cause } = error as { cause?: { name?: string } };
  if (cause?.name !== 'AccessDenied') throw error;
  process.emitWarning(
    'The bucket keeps old versions, and this key may not delete them, so an erased file is still stored. See docs/scaling.md.',
  );
}
