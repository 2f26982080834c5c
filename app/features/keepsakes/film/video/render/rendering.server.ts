import type { ReadGrant } from '~/features/memorials/access/authorize.server';
import type { Ffmpeg } from '~/platform/ffmpeg.server';
import type { Requester } from '~/platform/heavy-work/requester';
import type { Platform } from '~/platform/platform.server';
import type { Storyboard } from '../../storyboard/storyboard';
import type { Encoding } from './encoding';

/** What every step of one video's making shares. */
export interface Rendering {
  platform: Platform;
  ffmpeg: Ffmpeg;
  grant: ReadGrant;
  requester: Requester;
  storyboard: Storyboard;
  encoding: Encoding;
  /** An empty scratch folder, which is removed afterwards. */
  folder: string;
}

/** Something that the storyboard names has been removed or turned. */
export class FilmChangedError extends Error {}
