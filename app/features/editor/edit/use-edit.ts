import { useRef, useState, type RefObject } from 'react';
import type { FieldName } from '~/features/memorials/fields/fields';
import type { Audience } from '~/features/sharing/privacy/audience';
import { useFields, type CheckedForm } from '../fields/use-fields';
import { useUrlAvailability, type UrlAvailability } from '../fields/use-url-availability';
import type { EditPageData } from './edit-page';
import type { EditReply, SavedVersion } from './edit-reply';
import type { EditScope } from './edit-scope';
import { useUnsavedEdit, type UnsavedEdit } from './use-unsaved-edit';

/** An edit in progress. Its `audience` follows the version that is on screen. */
export interface Edit extends EditPageData {
  scope: EditScope;
  reply: EditReply | undefined;
  form: CheckedForm;
  element: RefObject<HTMLFormElement | null>;
  unsaved: UnsavedEdit;
  availability: UrlAvailability;
  takeNewer: (newer: SavedVersion, conflicts: FieldName[]) => void;
}

export function useEdit(page: EditPageData, scope: EditScope, reply: EditReply | undefined): Edit {
  const { memorialId, saved } = page;
  const element = useRef<HTMLFormElement>(null);
  const form = useFields(reply?.sent?.fields ?? saved.fields, Boolean(reply));
  const unsaved = useUnsavedEdit({ memorialId, scope, saved }, reply?.sent, form, element);
  const [audience, setAudience] = useState<Audience>(page.audience);

  const { customUrl } = form.fields;
  const checkedUrl = useUrlAvailability(customUrl, memorialId, saved.fields.customUrl);
  const wasRefused = reply?.problem === 'url-taken' && reply.sent?.fields.customUrl === customUrl;

  return {
    ...page,
    scope,
    reply,
    form,
    element,
    unsaved,
    audience,
    availability: wasRefused ? false : checkedUrl,
    takeNewer(newer, conflicts) {
      unsaved.takeNewer(newer, conflicts);
      setAudience(reply?.audience ?? audience);
    },
  };
}
