import type { Phase } from '../phase';

export const wallTitles: Record<Phase, string> = { living: 'Wall of Stories', memorial: 'Tribute Wall' };

/** The parts of a page that the owner can switch off, and the field that holds each switch. */
export const sectionSwitches = [
  { part: 'timeline', field: 'showTimeline', title: 'Timeline' },
  { part: 'audio', field: 'showAudio', title: 'Audio' },
  { part: 'favorites', field: 'showFavorites', title: 'Favorites' },
  { part: 'tributes', field: 'showTributes', title: wallTitles.memorial },
] as const;

type SectionSwitch = (typeof sectionSwitches)[number];

export type SectionVisibility = Record<SectionSwitch['part'], boolean>;
export type SectionFields = Record<SectionSwitch['field'], string>;

export const allSectionsVisible: SectionVisibility = {
  timeline: true,
  audio: true,
  favorites: true,
  tributes: true,
};

/** Builds an object with one entry for each switch, keyed by the name of its field. */
export function mapSectionFields<Value>(
  valueOf: (section: SectionSwitch) => Value,
): Record<keyof SectionFields, Value> {
  const entries = sectionSwitches.map((section) => [section.field, valueOf(section)]);
  return Object.fromEntries(entries) as Record<keyof SectionFields, Value>;
}

export function fieldsFromVisibility(shows: SectionVisibility): SectionFields {
  return mapSectionFields(({ part }) => (shows[part] ? 'on' : 'off'));
}

export function visibilityFromFields(fields: SectionFields): SectionVisibility {
  const entries = sectionSwitches.map(({ part, field }) => [part, fields[field] !== 'off']);
  return Object.fromEntries(entries) as SectionVisibility;
}

export function hiddenSectionTitles(shows: SectionVisibility, phase: Phase = 'memorial'): string[] {
  return sectionSwitches
    .filter(({ part }) => !shows[part])
    .map(({ part, title }) => (part === 'tributes' ? wallTitles[phase] : title));
}
