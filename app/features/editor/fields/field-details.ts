import { t } from '@lingui/core/macro';
import type { EditPart } from '~/features/memorials/edit-parts';
import type { FieldName } from '~/features/memorials/fields/fields';
import {
  mapSectionFields,
  sectionTitle,
  type SectionVisibility,
} from '~/features/memorials/fields/section-visibility';
import { favoriteLabel } from '~/features/memorials/life/favorites';
import { mapAnswerFields, mapFavoriteFields } from '~/features/memorials/life/life-fields';
import { genericPrompt } from '~/features/memorials/life/generic-prompt';

interface FieldDetails {
  /** Names the field where two versions of an edit are compared. Null for a field that no one sees. */
  label: (() => string) | null;
  /**
   * The wizard step that asks for it. A draft keeps a `hidden` field without asking for it. It refuses an
   * `edit-only` field, because no step could show its errors.
   */
  step: 1 | 3 | 4 | 'hidden' | 'edit-only';
  /** The parts that can save it alone. The full edit form saves every field. */
  parts: EditPart[];
  /** Writing is shown for copying when an edit arrives after its sign-in has ended. */
  isWriting: boolean;
}

const partsWithSwitch: Record<keyof SectionVisibility, EditPart[]> = {
  timeline: ['settings', 'milestones'],
  audio: ['settings'],
  favorites: ['settings', 'favorites'],
  tributes: ['settings', 'wall'],
};

/** How the wizard and the edit form treat each field. Lists of fields follow this order. */
export const fieldDetails: Record<FieldName, FieldDetails> = {
  petName: {
    label: () => t({ message: 'Name', context: 'of a pet' }),
    step: 1,
    parts: ['details'],
    isWriting: false,
  },
  petType: {
    label: () => t({ message: 'Type', comment: 'Noun: the kind of animal' }),
    step: 1,
    parts: ['details'],
    isWriting: false,
  },
  gender: { label: () => t`He or she`, step: 1, parts: ['details'], isWriting: false },
  stillWithUs: { label: null, step: 1, parts: ['details'], isWriting: false },
  birthDate: {
    label: () => t({ message: 'Born', context: 'field label', comment: 'Labels the date of birth' }),
    step: 1,
    parts: ['details'],
    isWriting: false,
  },
  passingDate: {
    label: () => t({ message: 'Passed', context: 'field label', comment: 'Labels the date of death' }),
    step: 1,
    parts: ['details'],
    isWriting: false,
  },
  tribute: {
    label: () => t({ message: 'Words', comment: 'Labels the owner’s tribute' }),
    step: 3,
    parts: ['tribute'],
    isWriting: true,
  },
  theme: { label: () => t`Theme`, step: 4, parts: ['theme'], isWriting: false },
  language: { label: () => t`Language`, step: 'hidden', parts: ['settings'], isWriting: false },
  privacy: {
    label: () => t({ message: 'Privacy', context: 'who can see a page' }),
    step: 4,
    parts: ['settings'],
    isWriting: false,
  },
  guestPosts: { label: () => t`Visitors`, step: 'hidden', parts: ['wall'], isWriting: false },
  customUrl: {
    label: () => t({ message: 'Address', context: 'web address' }),
    step: 4,
    parts: ['settings'],
    isWriting: false,
  },
  ...mapSectionFields<FieldDetails>(({ part }) => ({
    label: () => sectionTitle(part),
    step: 4,
    parts: partsWithSwitch[part],
    isWriting: false,
  })),
  ...mapAnswerFields<FieldDetails>((topic) => ({
    label: () => genericPrompt(topic),
    step: 3,
    parts: ['before-i-forget'],
    isWriting: true,
  })),
  story: {
    label: () => t({ message: 'Story', context: 'life story', comment: 'The long story of the pet’s life' }),
    step: 'edit-only',
    parts: ['story'],
    isWriting: true,
  },
  ...mapFavoriteFields<FieldDetails>((kind) => ({
    label: () => favoriteLabel(kind),
    step: 'edit-only',
    parts: ['favorites'],
    isWriting: true,
  })),
  homecoming: {
    label: () => t({ message: 'Came home', comment: 'Labels the day that the pet joined the family' }),
    step: 'edit-only',
    parts: ['milestones'],
    isWriting: true,
  },
  milestones: { label: () => t`Milestones`, step: 'edit-only', parts: ['milestones'], isWriting: true },
  suggestedUrl: { label: null, step: 'hidden', parts: [], isWriting: false },
  suggestedFor: { label: null, step: 'hidden', parts: [], isWriting: false },
  privacyChosenFor: { label: null, step: 'hidden', parts: [], isWriting: false },
  startsWith: { label: null, step: 'hidden', parts: [], isWriting: false },
};

export function fieldsWhere(matches: (details: FieldDetails) => boolean): FieldName[] {
  return (Object.keys(fieldDetails) as FieldName[]).filter((name) => matches(fieldDetails[name]));
}
