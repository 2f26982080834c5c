import { useEffect, useRef, useState } from 'react';
import { fieldsFromForm, sameFields } from '~/features/memorials/fields/fields';
import { useOnMount } from '~/ui/use-on-mount';
import { useFields, type CheckedForm } from '../../fields/use-fields';
import { readStep, type Draft, type DraftContent } from './draft';
import { DraftSaver, type SaveStatus } from './draft-saver';

export const wizardFormId = 'wizard';

export interface LiveDraft {
  form: CheckedForm;
  step: number;
  showStep: (step: number) => void;
  status: SaveStatus;
  saver: DraftSaver;
}

export function useDraft(draft: Draft, alreadySent: boolean): LiveDraft {
  const form = useFields(draft.fields, alreadySent);
  const [step, setStep] = useState(draft.step);
  const [status, setStatus] = useState<SaveStatus>(draft.saveId ? 'saved' : 'untouched');
  const [saver] = useState(() => new DraftSaver(draft, setStatus));
  const { fields } = form;

  useOnMount(() => {
    const element = document.getElementById(wizardFormId) as HTMLFormElement;
    const typedBeforeHydration = fieldsFromForm(new FormData(element), draft.fields);
    const unsaved = saver.recover();
    if (unsaved) {
      form.change(unsaved.fields);
      setStep(unsaved.step);
      saver.change(unsaved);
    } else if (!sameFields(typedBeforeHydration, draft.fields)) {
      form.change(typedBeforeHydration);
    }
  });

  const last = useRef<DraftContent>(draft);
  useEffect(() => {
    if (sameFields(last.current.fields, fields) && last.current.step === step) return;
    const moved = last.current.step !== step;
    last.current = { fields, step };
    saver.change(last.current);
    if (moved) void saver.flush();
  }, [saver, fields, step]);

  useEffect(() => {
    const flush = (): void => void saver.flush();
    document.addEventListener('visibilitychange', flush);
    return () => {
      document.removeEventListener('visibilitychange', flush);
      saver.flushAndStop();
    };
  }, [saver]);

  return { form, step, showStep: useStepHistory(step, setStep), status, saver };
}

/**
 * Gives each step an entry in the history, so a phone's Back button goes back a step and not out of the
 * wizard.
 */
function useStepHistory(step: number, setStep: (step: number) => void): (step: number) => void {
  useEffect(() => {
    const follow = ({ state }: PopStateEvent): void => {
      const earlier = (state as { step?: number } | null)?.step;
      if (earlier) setStep(readStep(earlier));
    };
    window.addEventListener('popstate', follow);
    return () => {
      window.removeEventListener('popstate', follow);
    };
  }, [setStep]);

  return (next) => {
    history.replaceState({ ...history.state, step }, '');
    history.pushState({ ...history.state, step: next }, '');
    setStep(next);
    window.scrollTo(0, 0);
  };
}
