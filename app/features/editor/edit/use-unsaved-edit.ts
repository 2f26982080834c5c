import { useEffect, useState, type RefObject } from 'react';
import { fieldsFromForm, sameFields, type Fields, type FieldName } from '~/features/memorials/fields/fields';
import { pickFields } from '~/features/memorials/fields/merge-fields';
import { fieldsThatShowMore } from '~/features/memorials/fields/shows-more';
import { keptInput } from '~/lib/browser/kept-input';
import type { StoredValue } from '~/lib/browser/stored-value';
import { changesFrom } from '~/lib/form';
import { restoreFields } from '~/ui/use-kept-fields';
import { useOnMount } from '~/ui/use-on-mount';
import type { FormState } from '../fields/form-state';
import type { SavedVersion, EditReply } from './edit-reply';

/** What the values on screen began from. `base` is missing from a tab that release 0.1.0 left. */
interface Origin {
  revision: number;
  base?: Fields | null;
}

type KeptEdit = Origin & { fields: Fields; retireOldLinks?: boolean };

interface UnsavedEdit extends Origin {
  /** The fields that were put back from an earlier visit. */
  restored: FieldName[];
  isChanged: boolean;
  discard: () => void;
  /** Call on any change in the form, to keep the choices that are not fields. */
  noteOptions: () => void;
  /** Shows a newer version, with this person's changes on top of it except in `conflicts`. */
  takeNewer: (newer: SavedVersion, conflicts: FieldName[]) => void;
}

export function unsavedEditStorage(memorialId: string): StoredValue<KeptEdit> {
  return keptInput(`edit.${memorialId}`);
}

/** Keeps unsaved changes on this device, through a reload, Cancel, a closed tab or a trip to the sign-in page. */
export function useUnsavedEdit(
  memorialId: string,
  saved: SavedVersion,
  sent: EditReply['sent'],
  form: FormState,
  element: RefObject<HTMLFormElement | null>,
): UnsavedEdit {
  const [origin, setOrigin] = useState<Origin>(sent ?? { revision: saved.revision, base: saved.fields });
  const [restored, setRestored] = useState<FieldName[]>();
  const [retireOldLinks, setRetireOldLinks] = useState(false);
  const { fields } = form;
  const { revision, base } = origin;
  const isChanged = !sameFields(fields, base ?? saved.fields);

  useOnMount(() => {
    const kept = unsavedEditStorage(memorialId).read();
    const changes = kept ? restorableChanges(kept, saved.fields) : {};
    const names = Object.keys(changes) as FieldName[];
    const shown = fieldsFromForm(new FormData(element.current ?? undefined), fields);
    form.change(restoreFields(element.current, saved.fields, changes, shown));
    setRestored(names);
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
    if (isChanged) unsavedEditStorage(memorialId).write({ fields, revision, base, retireOldLinks });
    else unsavedEditStorage(memorialId).clear();
  }, [memorialId, fields, revision, base, retireOldLinks, isChanged, restored]);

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

/** A choice that shows more is left out, so that it cannot be saved unnoticed along with a later edit. */
function restorableChanges(kept: KeptEdit, saved: Fields): Partial<Fields> {
  const wanted = { ...saved, ...changesFrom(kept.base ?? saved, kept.fields) };
  return changesFrom(saved, { ...wanted, ...pickFields(saved, fieldsThatShowMore(wanted, saved)) });
}

function findRetireBox(form: HTMLFormElement | null): HTMLInputElement | null | undefined {
  return form?.querySelector<HTMLInputElement>('[name=retireOldLinks]');
}
