/** The parts of a page that the owner can switch off, and the field that holds each switch. */
export const sectionSwitches = [
  { part: 'timeline', field: 'showTimeline', title: 'Timeline' },
  { part: 'audio', field: 'showAudio', title: 'Audio' },
  { part: 'favorites', field: 'showFavorites', title: 'Favorites' },
  { part: 'tributes', field: 'showTributes', title: 'Tribute Wall' },
] as const;

export type SectionVisibility = Record<(typeof sectionSwitches)[number]['part'], boolean>;

export const allSectionsVisible: SectionVisibility = {
  timeline: true,
  audio: true,
  favorites: true,
  tributes: true,
};

export function hiddenSectionTitles(shows: SectionVisibility): string[] {
  return sectionSwitches.filter(({ part }) => !shows[part]).map(({ title }) => title);
}
