import { useEffect, useRef, useState } from 'react';
import { fieldsFromForm, sameFields } from '~/features/memorials/fields/fields';
import { changesFrom } from '~/lib/form';
import { showNotice } from '~/ui/toast';
import { restoreFields } from '~/ui/use-kept-fields';
import { useOnMount } from '~/ui/use-on-mount';
import { useFields, type CheckedForm } from '../../fields/use-fields';
import { prefillFromQuery } from '../prefill-from-query';
import { useStepHistory } from '../use-step-history';
import type { Draft, DraftContent } from './draft';
import { DraftSaver, type SaveStatus } from './draft-saver';
import { readStart } from './draft-start';
import { takeStrandedDraft, rememberLatestDraft, type DraftAuthor } from './latest-draft';
import { settlePrivacy } from './settle-privacy';

export const wizardFormId = 'wizard';

export interface LiveDraft {
  form: CheckedForm;
  step: number;
  showStep: (step: number) => void;
  status: SaveStatus;
  saver: DraftSaver;
  /** Its words came from a draft that an earlier guest on this device began. */
  isCarriedOver: boolean;
}

export function useDraft(draft: Draft, author: DraftAuthor | null, alreadySent: boolean): LiveDraft {
  const form = useFields(draft.fields, alreadySent, settlePrivacy);
  const [step, setStep] = useState(draft.step);
  const [status, setStatus] = useState<SaveStatus>(draft.saveId ? 'saved' : 'untouched');
  const [saver] = useState(() => new DraftSaver(draft, setStatus));
  const { fields } = form;

  const [isCarriedOver, setCarriedOver] = useState(false);

  useOnMount(() => {
    const element = document.getElementById(wizardFormId) as HTMLFormElement;
    const query = new URLSearchParams(location.search);
    const unsaved = saver.recover();
    const stranded = !unsaved && !draft.saveId && author ? takeStrandedDraft(author, readStart(query)) : null;
    const kept = unsaved ?? stranded;

    // The server has applied a guide's theme or quote to its own copy. What the browser kept needs it too.
    const { fields: prefilled, chosen } = prefillFromQuery({ ...draft.fields, ...kept?.fields }, query);
    const shown = fieldsFromForm(new FormData(element), draft.fields);
    const restored = restoreFields(element, draft.fields, changesFrom(draft.fields, prefilled), shown);
    if (!kept && !chosen && sameFields(restored, draft.fields)) return;

    const content = { fields: settlePrivacy(restored), step: kept?.step ?? draft.step };
    form.change(content.fields);
    setStep(content.step);
    setCarriedOver(stranded !== null);
    saver.change(content);
    if (chosen) showNotice(chosen);
  });

  const isBegun = status !== 'untouched';
  useEffect(() => {
    if (isBegun && author) rememberLatestDraft(draft.id, { fields, step }, author);
  }, [draft.id, author, isBegun, fields, step]);

  const last = useRef<DraftContent>(draft);
  useEffect(() => {
    if (sameFields(last.current.fields, fields) && last.current.step === step) return;
    const moved = last.current.step !== step;
    last.current = { fields, step };
    saver.change(last.current);
    if (moved) void saver.flush();
  }, [saver, fields, step]);

  useEffect(() => saver.flushOnLeaving(), [saver]);

  return {
    form,
    step,
    showStep: useStepHistory(draft.id, isBegun, step, setStep),
    status,
    saver,
    isCarriedOver,
  };
}
