import { editParts } from '~/features/memorials/edit-parts';
import type { Fields } from '~/features/memorials/fields/fields';
import { pickFields } from '~/features/memorials/fields/merge-fields';
import { fieldsThatShowMore } from '~/features/memorials/fields/shows-more';
import { keptInput } from '~/lib/browser/kept-input';
import { storedValue, type StoredValue } from '~/lib/browser/stored-value';
import { changesFrom } from '~/lib/form';
import { fieldsInScope, type EditScope } from './edit-scope';
import { keepPhase } from './keep-phase';

/** What the values on screen began from. `base` is missing from a tab that release 0.1.0 left. */
export interface Origin {
  revision: number;
  base?: Fields | null;
}

type KeptEdit = Origin & { fields: Fields; retireOldLinks?: boolean };

/** Each form keeps its own changes, so that saving or discarding in one cannot touch another's. */
export function unsavedEditStorage(memorialId: string, scope: EditScope): StoredValue<KeptEdit> {
  return keptInput(storageName(memorialId, scope));
}

/** A choice that shows more is left out, so that it cannot be saved unnoticed along with a later edit. */
export function restorableChanges(kept: KeptEdit, saved: Fields): Partial<Fields> {
  const wanted = keepPhase({ ...saved, ...changesFrom(kept.base ?? saved, kept.fields) }, saved);
  return changesFrom(saved, { ...wanted, ...pickFields(saved, fieldsThatShowMore(wanted, saved)) });
}

/** The other forms that keep unsaved changes to a field of this one. */
export function findKeptElsewhere(memorialId: string, scope: EditScope, saved: Fields): EditScope[] {
  const own = fieldsInScope(scope);
  return (['whole', ...Object.keys(editParts)] as EditScope[]).filter((other) => {
    // Reading through `keptInput` would take the words over from a tab that has them open.
    const kept =
      other !== scope && storedValue<KeptEdit>('localStorage', storageName(memorialId, other)).read();
    const changes = kept ? restorableChanges(kept, saved) : {};
    return own.some((name) => name in changes);
  });
}

function storageName(memorialId: string, scope: EditScope): string {
  return scope === 'whole' ? `edit.${memorialId}` : `edit.${memorialId}.${scope}`;
}
