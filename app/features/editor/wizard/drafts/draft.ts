import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import type { FieldErrors, FieldName, Fields } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import { fieldsWhere } from '../../fields/field-details';

export function stepTitles(phase: Phase): [string, string, string, string, string] {
  return [
    t({ message: 'Pet Basics', comment: 'The first step: name, kind and dates. Keep step names short' }),
    t`Photos`,
    phase === 'living'
      ? t`Your Words`
      : t({ message: 'Tribute', comment: 'The owner’s own words about the pet' }),
    t`Design & Settings`,
    t`Review & Publish`,
  ];
}
export const lastStep = 5;

const fieldsByStep = Array.from({ length: lastStep }, (_step, index) =>
  fieldsWhere(({ step }) => step === index + 1),
);

/** The fields that a draft accepts. The others are filled in after publishing. */
export const draftFieldNames = fieldsWhere(({ step }) => step !== 'edit-only');

/** What choosing "Still with us" under a passing date in the future does. */
export const stillWithUsOffer = { stillWithUs: 'on', passingDate: '' };

export interface DraftContent {
  fields: Fields;
  step: number;
}

export interface Draft extends DraftContent {
  /** Also the id of the memorial that it will become. */
  id: string;
  /** The id of the save that produced this content. Empty until the first save. */
  saveId: string;
}

export function fieldsOfStep(step: number): FieldName[] {
  return fieldsByStep[step - 1] ?? [];
}

export function firstStepWithErrors(errors: FieldErrors): number | null {
  const index = fieldsByStep.findIndex((names) => names.some((name) => errors[name]));
  return index === -1 ? null : index + 1;
}

export function readStep(value: unknown): number {
  return Math.min(Math.max(Math.trunc(Number(value)) || 1, 1), lastStep);
}

/** Back to any earlier step; forward by one, and only from a valid step. */
export function allowedStep(current: number, wanted: number, errors: FieldErrors): number {
  if (wanted <= current) return wanted;
  return fieldsOfStep(current).some((name) => errors[name]) ? current : current + 1;
}

export function suggestionBasis(fields: Fields): string {
  return `${fields.privacy === 'unlisted' ? 'unlisted' : 'plain'}:${fields.petName.trim()}`;
}

/** True while the owner has not touched the URL and the suggestion no longer fits the name or privacy. */
export function needsUrlSuggestion(fields: Fields): boolean {
  return fields.customUrl === fields.suggestedUrl && fields.suggestedFor !== suggestionBasis(fields);
}

/** True when the URL is a suggestion. If someone else takes it, the next free one can be used instead. */
export function hasSuggestedUrl(fields: Fields): boolean {
  return fields.customUrl !== '' && fields.customUrl === fields.suggestedUrl;
}

export function draftPath(id: string): string {
  return `${href('/create')}?draft=${id}`;
}
