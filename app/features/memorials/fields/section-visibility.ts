import { t } from '@lingui/core/macro';
import type { Phase } from '../phase';

export function wallTitle(phase: Phase): string {
  return phase === 'living'
    ? t({ message: 'Wall of Stories', comment: 'Where visitors write about a living pet' })
    : t({ message: 'Tribute Wall', comment: 'Where visitors write their memories' });
}

/** The parts of a page that the owner can switch off, and the field that holds each switch. */
export const sectionSwitches = [
  { part: 'timeline', field: 'showTimeline' },
  { part: 'audio', field: 'showAudio' },
  { part: 'favorites', field: 'showFavorites' },
  { part: 'tributes', field: 'showTributes' },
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

export function sectionTitle(part: keyof SectionVisibility, phase: Phase = 'memorial'): string {
  return {
    timeline: t`Timeline`,
    audio: t`Audio`,
    favorites: t({ message: 'Favorites', comment: 'The pet’s favorite things' }),
    tributes: wallTitle(phase),
  }[part];
}

export function hiddenSectionTitles(shows: SectionVisibility, phase: Phase = 'memorial'): string[] {
  return sectionSwitches.filter(({ part }) => !shows[part]).map(({ part }) => sectionTitle(part, phase));
}
