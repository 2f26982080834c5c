import { resolve } from 'node:path';
import { z } from 'zod';
import { isEmailAddress } from '~/lib/email-address.server';
import { allLanguages, realLanguages, type Language } from '~/lib/language/languages';

export type Environment = Record<string, string | undefined>;

/** An error that the operator can fix, reported without a stack trace. */
export class StartupError extends Error {}

const wholeNumber = (min: number, max: number): z.ZodType<number, string> => {
  const message = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message));
};

const urlSetting = (protocols: string[], example: string): z.ZodType<string, string> =>
  z
    .string()
    .refine(
      (value) =>
        URL.canParse(value) && protocols.some((protocol) => value.toLowerCase().startsWith(`${protocol}//`)),
      `must be an address such as ${example}`,
    );

const languageSetting = z
  .string()
  .transform((tag) => allLanguages.find((language) => language.toLowerCase() === tag.toLowerCase()))
  .pipe(z.enum(allLanguages, `must be from this list: ${realLanguages.join(', ')}`));

const settings = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  BASE_URL: urlSetting(['http:', 'https:'], 'https://pets.example.org')
    .refine((value) => !URL.canParse(value) || new URL(value).pathname === '/', 'must have no path')
    .transform((value) => new URL(value).origin)
    .optional(),
  SITE_NAME: z
    .string()
    .max(60, 'must be at most 60 characters long')
    .regex(/^[^\p{Control}\p{Zl}\p{Zp}]+$/u, 'must be one line of text')
    .default('Pawlight'),
  CONTACT_EMAIL: z
    .string()
    .refine(isEmailAddress, 'must be a plain email address, such as hello@pets.example.org')
    .optional(),
  LANGUAGES: z
    .string()
    .transform((list) => [...new Set(list.split(/[\s,]+/).filter(Boolean))])
    .pipe(z.array(languageSetting).min(1, 'must name a language'))
    .default(realLanguages),
  DEFAULT_LANGUAGE: languageSetting.optional(),
  SIGN_UP: z.enum(['open', 'closed'], 'must be open or closed').default('open'),
  PRACTICE_APPROVAL: z.enum(['optional', 'required'], 'must be optional or required').default('optional'),
  DATA_DIR: z.string().default('./data'),
  CONTENT_DIR: z.string().optional(),
  DATABASE_URL: urlSetting(['postgres:', 'postgresql:'], 'postgres://user:password@host/pawlight').optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[\w.-]{3,255}$/, 'must be the name of a bucket, such as pawlight-files')
    .optional(),
  S3_ENDPOINT: urlSetting(['http:', 'https:'], 'https://s3.example.org').optional(),
  AWS_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be the name of a region, such as us-east-1')
    .default('us-east-1'),
  AWS_ACCESS_KEY_ID: z.string().optional(),
  AWS_SECRET_ACCESS_KEY: z.string().optional(),
  AWS_SESSION_TOKEN: z.string().optional(),
  SMTP_URL: urlSetting(['smtp:', 'smtps:'], 'smtps://user:password@mail.example.org').optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, 'must be an email address')
    .optional(),
  SECRET: z.string().min(32, 'must be at least 32 characters long').optional(),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  ACCOUNT_STORAGE_MB: wholeNumber(1, 1e9).default(10 * 1024),
  GUEST_STORAGE_MB: wholeNumber(1, 1e9).default(200),
  DISK_RESERVE_MB: wholeNumber(0, 1e9).default(200),
  BACKUP_DIR: z.string().optional(),
  BACKUP_EVERY_HOURS: wholeNumber(1, 24 * 366).default(24),
  BACKUP_KEEP: wholeNumber(1, 10_000).default(14),
  MEMORY_MB: wholeNumber(400, 1e9).optional(),
  FFMPEG_PATH: z.string().optional(),
  METRICS_PORT: wholeNumber(0, 65535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

export type Config = Readonly<z.infer<typeof settings> & { DEFAULT_LANGUAGE: Language }>;

export function readConfig(environment: Environment): Config {
  const given = Object.entries(environment)
    .map(([name, value]) => [name, value?.trim()])
    .filter(([, value]) => value);
  const parsed = settings.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new StartupError(
      parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join('\n'),
    );
  }

  const config = parsed.data;
  if (config.DATABASE_URL && config.BASE_URL && !isLocal(config.BASE_URL) && !config.SECRET) {
    throw new StartupError(
      'SECRET must be set when DATABASE_URL is used with a public BASE_URL, so that every process shares it. ' +
        'Make one with: openssl rand -hex 32',
    );
  }
  checkS3(config);
  return { ...config, DATA_DIR: resolve(config.DATA_DIR), DEFAULT_LANGUAGE: defaultLanguage(config) };
}

function defaultLanguage({ LANGUAGES, DEFAULT_LANGUAGE = LANGUAGES[0] }: z.infer<typeof settings>): Language {
  if (DEFAULT_LANGUAGE && LANGUAGES.includes(DEFAULT_LANGUAGE)) return DEFAULT_LANGUAGE;
  throw new StartupError('DEFAULT_LANGUAGE must be one of LANGUAGES.');
}

function checkS3({
  S3_BUCKET,
  S3_ENDPOINT,
  AWS_ACCESS_KEY_ID,
  AWS_SECRET_ACCESS_KEY,
}: z.infer<typeof settings>): void {
  if (S3_ENDPOINT && !S3_BUCKET) throw new StartupError('S3_BUCKET must be set when S3_ENDPOINT is.');
  // Keys may be left out only on AWS itself, where the machine's IAM role can supply credentials.
  const needsKeys = S3_BUCKET && (S3_ENDPOINT ?? AWS_ACCESS_KEY_ID ?? AWS_SECRET_ACCESS_KEY);
  if (needsKeys && !(AWS_ACCESS_KEY_ID && AWS_SECRET_ACCESS_KEY))
    throw new StartupError('AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY must both be set for S3_BUCKET.');
}

export function isLocal(url: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
}
