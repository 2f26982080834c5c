import type { FieldName } from '~/features/memorials/fields/fields';
import { mapSectionFields } from '~/features/memorials/fields/section-visibility';
import { favoriteLabels } from '~/features/memorials/life/favorites';
import { mapAnswerFields, mapFavoriteFields } from '~/features/memorials/life/life-fields';
import { genericPrompt } from '~/features/memorials/life/prompts';

interface FieldDetails {
  /** Names the field where two versions of an edit are compared. Null for a field that no one sees. */
  label: string | null;
  /**
   * The wizard step that asks for it. A draft keeps a `hidden` field without asking for it. It refuses an
   * `edit-only` field, because no step could show its errors.
   */
  step: 1 | 3 | 4 | 'hidden' | 'edit-only';
  /** Writing is shown for copying when an edit arrives after its sign-in has ended. */
  isWriting: boolean;
}

/** How the wizard and the edit form treat each field. Lists of fields follow this order. */
export const fieldDetails: Record<FieldName, FieldDetails> = {
  petName: { label: 'Name', step: 1, isWriting: false },
  petType: { label: 'Type', step: 1, isWriting: false },
  birthDate: { label: 'Born', step: 1, isWriting: false },
  passingDate: { label: 'Passed', step: 1, isWriting: false },
  tribute: { label: 'Words', step: 3, isWriting: true },
  theme: { label: 'Theme', step: 4, isWriting: false },
  privacy: { label: 'Privacy', step: 4, isWriting: false },
  guestPosts: { label: 'Guests', step: 'hidden', isWriting: false },
  customUrl: { label: 'Address', step: 4, isWriting: false },
  ...mapSectionFields<FieldDetails>(({ title }) => ({ label: title, step: 4, isWriting: false })),
  ...mapAnswerFields<FieldDetails>((topic) => ({ label: genericPrompt(topic), step: 3, isWriting: true })),
  story: { label: 'Story', step: 'edit-only', isWriting: true },
  ...mapFavoriteFields<FieldDetails>((kind) => ({
    label: favoriteLabels[kind],
    step: 'edit-only',
    isWriting: true,
  })),
  homecoming: { label: 'Came home', step: 'edit-only', isWriting: true },
  milestones: { label: 'Milestones', step: 'edit-only', isWriting: true },
  suggestedUrl: { label: null, step: 'hidden', isWriting: false },
  suggestedFor: { label: null, step: 'hidden', isWriting: false },
};

export function fieldsWhere(matches: (details: FieldDetails) => boolean): FieldName[] {
  return (Object.keys(fieldDetails) as FieldName[]).filter((name) => matches(fieldDetails[name]));
}
