import { t } from '@lingui/core/macro';
import { href } from 'react-router';
import { editPartPath, pathToPart, type EditPart } from '~/features/memorials/edit-parts';
import { fieldNames, type FieldName } from '~/features/memorials/fields/fields';
import type { Phase } from '~/features/memorials/memorial';
import { fieldDetails, fieldsWhere } from '../fields/field-details';

/** What a form edits: one part of a memorial, or the whole of it. */
export type EditScope = EditPart | 'whole';

function memorialTitles(): Record<EditScope, string> {
  return {
    whole: t`Edit Memorial`,
    details: t`Edit name and dates`,
    tribute: t`Edit the tribute`,
    story: t`Edit the story`,
    milestones: t`Edit milestones`,
    favorites: t`Edit favorite things`,
    'before-i-forget': t`Edit “Before I Forget”`,
    theme: t`Choose a theme`,
    photo: t`Choose the main photo`,
    wall: t`Choose who can write`,
    settings: t`Settings`,
  };
}

export function scopeTitles(phase: Phase): Record<EditScope, string> {
  return {
    memorial: memorialTitles(),
    living: {
      ...memorialTitles(),
      whole: t`Edit Page`,
      details: t`Edit name and birthday`,
      tribute: t`Edit your words`,
      'before-i-forget': t`Edit “The Little Things”`,
    },
  }[phase];
}

/** The only fields that a form may save. */
export function fieldsInScope(scope: EditScope): FieldName[] {
  return scope === 'whole' ? fieldNames : fieldsWhere(({ parts }) => parts.includes(scope));
}

/** The narrowest form that has this field. */
export function scopeOfField(name: FieldName): EditScope {
  return fieldDetails[name].parts[0] ?? 'whole';
}

export function editPathOf(idOrSlug: string, scope: EditScope): string {
  return scope === 'whole' ? href('/memorial/:id/edit', { id: idOrSlug }) : editPartPath(idOrSlug, scope);
}

export function returnPathOf(memorialPath: string, scope: EditScope): string {
  return scope === 'whole' ? memorialPath : pathToPart(memorialPath, scope);
}

/**
 * Whether "Keep my version" can settle these conflicts. A part never puts back an old value of another part, except
 * the narrower privacy that its words were written under.
 */
export function canOverwrite(scope: EditScope, conflicts: FieldName[]): boolean {
  const own = fieldsInScope(scope);
  return conflicts.every((name) => name === 'privacy' || own.includes(name));
}
