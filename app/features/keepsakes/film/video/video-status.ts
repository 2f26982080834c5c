import type { Tables } from '~/platform/database/tables';

export type VideoProblem = NonNullable<Tables['film_videos']['problem']>;

/** What an owner is told about the video of one format. An earlier video stays ready while the next is made. */
export interface VideoStatus {
  hasFfmpeg: boolean;
  /** How far along the one being made is, if there is one. */
  percent: number | null;
  /** The one being made lacks a later change to the film. New candles do not count. */
  isMakingOutdated: boolean;
  problem: VideoProblem | null;
  ready: {
    url: string;
    bytes: number;
    /** The film has changed since, though all that is in the video is still shown. */
    isOutdated: boolean;
    differsOnlyInCandles: boolean;
    /** It holds something that an owner has since taken out of the film, so visitors do not get it. */
    isWithheld: boolean;
    /** Who may see what it holds, unless that is everyone. */
    meantFor: 'owners' | 'those-with-the-link' | null;
  } | null;
}
