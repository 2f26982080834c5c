import { useEffect, useState, type RefObject } from 'react';
import { fieldsFromForm, sameFields, type Fields } from '~/features/memorials/fields/fields';
import { storedValue } from '~/lib/browser/stored-value';
import { useOnMount } from '~/ui/use-on-mount';
import type { FormState } from '../fields/form-state';

export interface SavedVersion {
  fields: Fields;
  revision: number;
}

interface UnsavedEdit {
  /** The revision that the values on screen are based on. */
  revision: number;
  restored: boolean;
  discard: () => void;
}

export function unsavedEditStorage(memorialId: string): ReturnType<typeof storedValue<SavedVersion>> {
  return storedValue('sessionStorage', `edit.${memorialId}`);
}

/** Keeps unsaved changes in this tab, through a reload or a trip to the sign-in page. */
export function useUnsavedEdit(
  memorialId: string,
  saved: SavedVersion,
  form: FormState,
  element: RefObject<HTMLFormElement | null>,
): UnsavedEdit {
  const [origin, setOrigin] = useState<{ revision: number; restored: boolean }>();
  const revision = origin?.revision ?? saved.revision;
  const { fields } = form;

  useOnMount(() => {
    const unsaved = unsavedEditStorage(memorialId).read();
    const restored = unsaved !== null && !sameFields(unsaved.fields, saved.fields);
    form.change(
      restored ? unsaved.fields : fieldsFromForm(new FormData(element.current ?? undefined), fields),
    );
    setOrigin({ revision: restored ? unsaved.revision : saved.revision, restored });
  });

  useEffect(() => {
    if (!origin) return;
    if (sameFields(fields, saved.fields)) unsavedEditStorage(memorialId).clear();
    else unsavedEditStorage(memorialId).write({ fields, revision: origin.revision });
  }, [memorialId, fields, saved.fields, origin]);

  return {
    revision,
    restored: origin?.restored ?? false,
    discard() {
      unsavedEditStorage(memorialId).clear();
    },
  };
}
