/** The parts of a page that the owner can switch off, and the field that holds each switch. */
export const switches = [
  { part: 'timeline', field: 'showTimeline', title: 'Timeline' },
  { part: 'audio', field: 'showAudio', title: 'Audio' },
  { part: 'favorites', field: 'showFavorites', title: 'Favorites' },
  { part: 'tributes', field: 'showTributes', title: 'Tribute Wall' },
] as const;

export type Shows = Record<(typeof switches)[number]['part'], boolean>;

export const showsAll: Shows = { timeline: true, audio: true, favorites: true, tributes: true };

export function switchedOff(shows: Shows): string[] {
  return switches.filter(({ part }) => !shows[part]).map(({ title }) => title);
}
