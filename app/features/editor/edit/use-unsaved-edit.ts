import { useEffect, useState, type RefObject } from 'react';
import { fieldsFromForm, sameFields, type Fields, type FieldName } from '~/features/memorials/fields/fields';
import { pickFields } from '~/features/memorials/fields/merge-fields';
import { changesFrom } from '~/lib/form';
import { restoreFields } from '~/ui/use-kept-fields';
import { useOnMount } from '~/ui/use-on-mount';
import type { FormState } from '../fields/form-state';
import type { SavedVersion, EditReply } from './edit-reply';
import type { EditScope } from './edit-scope';
import { findKeptElsewhere, restorableChanges, unsavedEditStorage, type Origin } from './kept-edit';

export interface UnsavedEdit extends Origin {
  /** The fields that were put back from an earlier visit. */
  restored: FieldName[];
  /** The other forms that keep changes to these fields. */
  keptElsewhere: EditScope[];
  isChanged: boolean;
  discard: () => void;
  /** Call on any change in the form, to keep the choices that are not fields. */
  noteOptions: () => void;
  /** Shows a newer version, with this person's changes on top of it except in `conflicts`. */
  takeNewer: (newer: SavedVersion, conflicts: FieldName[]) => void;
}

/** Keeps unsaved changes on this device, through a reload, Cancel, a closed tab or a trip to the sign-in page. */
export function useUnsavedEdit(
  { memorialId, scope, saved }: { memorialId: string; scope: EditScope; saved: SavedVersion },
  sent: EditReply['sent'],
  form: FormState,
  element: RefObject<HTMLFormElement | null>,
): UnsavedEdit {
  const [origin, setOrigin] = useState<Origin>(sent ?? { revision: saved.revision, base: saved.fields });
  const [restored, setRestored] = useState<FieldName[]>();
  const [keptElsewhere, setKeptElsewhere] = useState<EditScope[]>([]);
  const [retireOldLinks, setRetireOldLinks] = useState(false);
  const { fields } = form;
  const { revision, base } = origin;
  const isChanged = !sameFields(fields, base ?? saved.fields);

  useOnMount(() => {
    const kept = unsavedEditStorage(memorialId, scope).read();
    const changes = kept ? restorableChanges(kept, saved.fields) : {};
    const names = Object.keys(changes) as FieldName[];
    const shown = fieldsFromForm(new FormData(element.current ?? undefined), fields);
    form.change(restoreFields(element.current, saved.fields, changes, shown));
    setRestored(names);
    setKeptElsewhere(findKeptElsewhere(memorialId, scope, saved.fields));
    const retireBox = findRetireBox(element.current);
    if (retireBox && changes.privacy && kept?.retireOldLinks) retireBox.checked = true;
    setRetireOldLinks(Boolean(retireBox?.checked));
    if (!kept || names.length === 0 || kept.revision === saved.revision) return;
    // The kept fields stay based on their old values, so that saving notices if someone else changed them too.
    setOrigin({
      revision: kept.revision,
      base: kept.base && { ...saved.fields, ...pickFields(kept.base, names) },
    });
  });

  useEffect(() => {
    if (!restored) return;
    if (isChanged) unsavedEditStorage(memorialId, scope).write({ fields, revision, base, retireOldLinks });
    else unsavedEditStorage(memorialId, scope).clear();
  }, [memorialId, scope, fields, revision, base, retireOldLinks, isChanged, restored]);

  function showVersion(version: SavedVersion, changes: Partial<Fields>): void {
    form.change({ ...version.fields, ...changes });
    setOrigin({ revision: version.revision, base: version.fields });
    setRestored([]);
  }

  return {
    revision,
    base,
    isChanged,
    restored: restored ?? [],
    keptElsewhere,
    discard() {
      showVersion(saved, {});
    },
    noteOptions() {
      setRetireOldLinks(Boolean(findRetireBox(element.current)?.checked));
    },
    takeNewer(newer, conflicts) {
      showVersion(newer, {
        ...changesFrom(base ?? newer.fields, fields),
        ...pickFields(newer.fields, conflicts),
      });
    },
  };
}

function findRetireBox(form: HTMLFormElement | null): HTMLInputElement | null | undefined {
  return form?.querySelector<HTMLInputElement>('[name=retireOldLinks]');
}
