export const filmFormatIds = ['tall', 'wide'] as const;
export type FilmFormat = (typeof filmFormatIds)[number];

interface FormatRules {
  /** The frame, in the units of a storyboard. */
  width: number;
  height: number;
  /** In seconds. */
  longest: number;
  longestClip: number;
  /** The most that an owner may choose. They always fit in `longest`. */
  mostPictures: number;
  mostMemories: number;
}

export const filmFormats: Record<FilmFormat, FormatRules> = {
  tall: { width: 1080, height: 1920, longest: 59.5, longestClip: 6, mostPictures: 10, mostMemories: 2 },
  wide: { width: 1920, height: 1080, longest: 360, longestClip: 10, mostPictures: 70, mostMemories: 6 },
};
