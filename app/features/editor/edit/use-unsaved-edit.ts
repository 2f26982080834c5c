import { useEffect, useState, type RefObject } from 'react';
import { fieldsFromForm, sameFields, type Fields, type FieldName } from '~/features/memorials/fields/fields';
import { pickFields } from '~/features/memorials/fields/merge-fields';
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

type KeptEdit = Origin & { fields: Fields };

interface UnsavedEdit extends Origin {
  /** The fields that were put back from an earlier visit. */
  restored: FieldName[];
  isChanged: boolean;
  discard: () => void;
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
  const { fields } = form;
  const { revision, base } = origin;
  const isChanged = !sameFields(fields, base ?? saved.fields);

  useOnMount(() => {
    const kept = unsavedEditStorage(memorialId).read();
    const changes = kept
      ? changesFrom(saved.fields, changesFrom(kept.base ?? saved.fields, kept.fields))
      : {};
    const names = Object.keys(changes) as FieldName[];
    const shown = fieldsFromForm(new FormData(element.current ?? undefined), fields);
    form.change(restoreFields(element.current, saved.fields, changes, shown));
    setRestored(names);
    if (!kept || names.length === 0 || kept.revision === saved.revision) return;
    // The kept fields stay based on their old values, so that saving notices if someone else changed them too.
    setOrigin({
      revision: kept.revision,
      base: kept.base && { ...saved.fields, ...pickFields(kept.base, names) },
    });
  });

  useEffect(() => {
    if (!restored) return;
    if (isChanged) unsavedEditStorage(memorialId).write({ fields, revision, base });
    else unsavedEditStorage(memorialId).clear();
  }, [memorialId, fields, revision, base, isChanged, restored]);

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
    takeNewer(newer, conflicts) {
      showVersion(newer, {
        ...changesFrom(base ?? newer.fields, fields),
        ...pickFields(newer.fields, conflicts),
      });
    },
  };
}
