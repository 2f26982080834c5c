import { t } from '@lingui/core/macro';
import { z } from 'zod';

// The schema of memorial.json. Exports are kept for decades, so it imports nothing from the rest of the code.
// A field may be added only if older exports still parse. Any other change needs a new version.
// Give a new field a `.default()`. With `.optional()`, the compiler would not make the export write it.

export const exportFormat = 'pawlight-memorial';
export const exportVersion = 1;
export const exportFileName = 'memorial.json';

export const exportForms = ['complete', 'sharing'] as const;

const partialDate = z
  .string()
  .regex(/^\d{4}(-\d{2}){0,2}$/, { error: () => t`Please write the date as YYYY-MM-DD.` });
const time = z.iso.datetime({ offset: true });
const count = z.int().nonnegative();
const percent = z.number().min(0).max(100);

/** Whether an owner put it in the printed book or took it out. Null if they did neither, and in an export for sharing. */
const inBook = z.boolean().nullable().default(null);

const fileSchema = z.object({
  /**
   * `picture` is a photo as it is shown, `playable` a recording as it is played, `poster` a video's still.
   */
  role: z.enum(['original', 'picture', 'playable', 'poster']),
  /** Relative to the folder of memorial.json, with forward slashes. */
  path: z.string().min(1),
  contentType: z.string(),
  bytes: count,
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
});

const plainItemSchema = z.object({
  kind: z.enum(['photo', 'video', 'audio']),
  /** Null in an export for sharing. */
  filename: z.string().nullable(),
  caption: z.string(),
  /** The date that is shown. */
  date: partialDate.nullable(),
  /** When it was taken, by the camera's clock. Null in an export for sharing. */
  takenAt: z.string().nullable(),
  addedAt: time,
  /**
   * Degrees clockwise from the original. The picture, the size, the focal point and the frame already have it applied.
   */
  rotation: z.literal([0, 90, 180, 270]),
  /** Null until the owner chooses one. */
  focalPoint: z.object({ x: percent, y: percent }).nullable(),
  /** The middle of what the owner has framed, and how far it is enlarged. Null when the photo is shown whole. */
  frame: z
    .object({ x: percent, y: percent, zoom: z.number().min(1).max(4) })
    .nullable()
    .default(null),
  starred: z.boolean().default(false),
  /** The topic that it answers in the list of things to capture. */
  capturedAs: z
    .string()
    .regex(/^[a-z-]{1,20}$/)
    .nullable()
    .default(null),
  /** Its place among the pictures on the page, from 1, or null. An import works it out again. */
  featured: z.int().positive().nullable().default(null),
  /** The photo at the top of the page. */
  cover: z.boolean(),
  veiled: z.boolean(),
  fromFamily: z.boolean(),
  /** The name that it is signed with. */
  addedBy: z.string().default(''),
  width: count,
  height: count,
  /** The average color, shown while the picture loads. */
  color: z.string(),
  durationMs: count.nullable(),
  /** Rises as Pawlight learns to read originals better. It says what the date and the rotation were based on. */
  readerVersion: count.default(0),
  files: z.array(fileSchema),
});

export const mediaItemSchema = plainItemSchema.extend({
  /** The video of a Live Photo. */
  motion: plainItemSchema.nullable().default(null),
  inBook,
});

const wordsSchema = z.object({
  name: z.string(),
  text: z.string(),
  status: z.enum(['approved', 'waiting', 'hidden']),
  /** Written while the page was private, and not to be shown to visitors. Null if the export does not say. */
  ownersOnly: z.boolean().nullable().default(null),
  writtenAt: time,
});

/** `text` may be empty when it has photos or a recording. */
export const memorySchema = wordsSchema.extend({
  photos: z.array(mediaItemSchema),
  /** Its further photos, which are also in the album: their places in `album`, from 0. */
  albumPhotos: z.array(count).default([]),
  recording: mediaItemSchema.nullable().default(null),
  /** An owner has put a heart on it. */
  loved: z.boolean().default(false),
  /** Oldest first. */
  replies: z.array(wordsSchema).default([]),
  inBook,
});

/** The name and line on a candle or a flower. `text` may be empty. */
export const dedicationSchema = wordsSchema.extend({ offering: z.enum(['candle', 'flower', 'love']) });

const filmFormat = z.enum(['tall', 'wide']);
const filmWords = z.string().nullable();
/** Places in `album` or in `memories`, from 0, in the film's order. Null if they are chosen automatically. */
const filmPlaces = z.object({ tall: z.array(count).nullable(), wide: z.array(count).nullable() });
const filmScenes = z.array(
  z.object({ start: z.number(), picture: count.nullable(), words: z.array(z.string()) }),
);

const filmSchema = z.object({
  /** The one that the film's page opens with. */
  format: filmFormat,
  onPage: filmFormat.nullable(),
  /** Null follows the page, and an empty text is left out. */
  words: z.object({ opening: filmWords, lines: filmWords, closing: filmWords }),
  withCandles: z.boolean(),
  music: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('none') }),
      z.object({ kind: z.literal('piece'), id: z.string() }),
      z.object({ kind: z.literal('sound'), place: count }),
    ])
    .nullable(),
  pictures: filmPlaces,
  memories: filmPlaces,
  /** Each film as it played. An import works it out again. */
  scenes: z.object({ tall: filmScenes, wide: filmScenes }),
});

const videoSchema = fileSchema.pick({ path: true, bytes: true, sha256: true }).extend({ format: filmFormat });

export const memorialExportSchema = z.object({
  format: z.literal(exportFormat),
  version: z.literal(exportVersion),
  form: z.enum(exportForms),
  exportedAt: time,
  publishedAt: time.nullable(),
  pet: z.object({
    name: z.string(),
    species: z.string(),
    /** `male`, `female` or null. A later release may know more. */
    gender: z.string().nullable().default(null),
    phase: z.enum(['living', 'memorial']).default('memorial'),
    birthDate: partialDate.nullable(),
    passingDate: partialDate.nullable(),
    tribute: z.string(),
  }),
  settings: z.object({
    /** A BCP 47 tag, which may be one that this release lacks. */
    language: z.string().default('en'),
    theme: z.string(),
    privacy: z.enum(['public', 'unlisted', 'private']),
    customUrl: z.string().nullable(),
    /** Null when the owner has not chosen, so the default for the privacy setting applies. */
    guestPosts: z.enum(['open', 'approve', 'closed']).nullable(),
    shows: z.object({
      timeline: z.boolean(),
      audio: z.boolean(),
      favorites: z.boolean(),
      tributes: z.boolean(),
    }),
  }),
  life: z.object({
    story: z.string(),
    homecoming: partialDate.nullable(),
    favorites: z.record(z.string(), z.string()),
    answers: z.record(z.string(), z.string()),
    milestones: z.array(z.object({ date: partialDate, title: z.string() })),
  }),
  counts: z.object({ candles: count, flowers: count, love: count.optional() }),
  /** Photos, videos and sounds, in the owner's order. */
  album: z.array(mediaItemSchema),
  /** Oldest first. */
  memories: z.array(memorySchema),
  /** Oldest first. `counts` includes the candles, flowers and love that these are on. */
  dedications: z.array(dedicationSchema).default([]),
  /** The owners' note to everyone. */
  thanks: wordsSchema.nullable().default(null),
  /** The film as MP4s. An import passes them over, since they can be made again. */
  filmVideos: z.array(videoSchema).default([]),
  /** In an export for sharing, only the film that is on the page. */
  film: filmSchema.nullable().default(null),
});

export type MemorialExport = z.infer<typeof memorialExportSchema>;
/** All but the two lists that visitors can make as long as they like, and the film, which refers to them. */
export type ExportHead = Omit<MemorialExport, 'memories' | 'dedications' | 'film'>;
export type ExportedVideo = z.infer<typeof videoSchema>;
export type ExportedFilm = z.infer<typeof filmSchema>;
export type ExportForm = MemorialExport['form'];
export type ExportedWords = z.infer<typeof wordsSchema>;
export type ExportedMemory = z.infer<typeof memorySchema>;
export type ExportedDedication = z.infer<typeof dedicationSchema>;

export type ExportedMediaItem = z.infer<typeof mediaItemSchema>;
export type ExportedPlainItem = z.infer<typeof plainItemSchema>;
export type ExportedFile = z.infer<typeof fileSchema>;
