import type { Config } from '../config.server';
import type { StorageUnavailableError } from './file-store.server';

/** Explains an S3 error by naming the setting that most likely caused it. */
export function explainS3Error(config: Config, { cause, message }: StorageUnavailableError): string {
  const bucket = `S3_BUCKET "${config.S3_BUCKET ?? ''}"`;
  switch ((cause as Error | undefined)?.name) {
    case 'NoSuchBucket':
      return `${bucket} does not exist. Create it first, and keep it private.`;
    case 'InvalidAccessKeyId':
    case 'SignatureDoesNotMatch':
      return 'The S3 server does not accept AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.';
    case 'AccessDenied':
      return `${bucket} refuses these keys. Check AWS_ACCESS_KEY_ID and what it is allowed to do.`;
    case 'CredentialsProviderError':
      return `${bucket} needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or a role for this machine.`;
    case 'PermanentRedirect':
    case 'AuthorizationHeaderMalformed':
      return `${bucket} is not in AWS_REGION "${config.AWS_REGION}".`;
    default:
      return `${bucket} could not be reached. Check S3_ENDPOINT and AWS_REGION. ${message}`;
  }
}
