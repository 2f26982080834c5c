import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useSubmit } from 'react-router';
import { Alert } from '~/ui/alert';
import { StoppedUploads } from '~/features/media/upload/upload-list';
import { mainPhotoAmong, type SavedPhotos } from '~/features/media/media-item';
import { PhotoManager } from '~/features/media/photo-manager/photo-manager';
import { usePhotoManager } from '~/features/media/photo-manager/use-photo-manager';
import type { Notice } from '~/lib/notice';
import { isBlank } from '~/lib/text';
import { showNotice } from '~/ui/toast';
import { useHydrated } from '~/ui/use-hydrated';
import { PetFields } from '../fields/pet-fields';
import { useUrlAvailability } from '../fields/use-url-availability';
import { DesignFields } from './design-fields';
import {
  draftFieldNames,
  draftPath,
  fieldsOfStep,
  firstStepWithErrors,
  hasSuggestedUrl,
  lastStep,
  readStep,
  type Draft,
} from './drafts/draft';
import { DraftStatus, ProblemAlert } from './drafts/draft-status';
import { useDraft, wizardFormId } from './drafts/use-draft';
import { ReviewStep } from './review-step';
import { StepButtons } from './step-buttons';
import { StepHeading } from './step-heading';
import { StepProgress } from './step-progress';
import { TributeStep } from './tribute-step';
import { useSavePrefill } from './use-save-prefill';
import { useUrlSuggestion } from './use-url-suggestion';
import { wizardProblems, type WizardReply } from './wizard-problem';

interface Props {
  draft: Draft;
  savedPhotos: SavedPhotos;
  /** Set when the URL's query string added a theme or a quote to the draft. */
  chosen: Notice | null;
  /** The save id to use if the form is submitted without scripts. */
  nextSaveId: string;
  host: string;
  reply: WizardReply | undefined;
}

export function Wizard({ draft, savedPhotos, chosen, nextSaveId, host, reply }: Props): ReactNode {
  const rejected = reply?.problem === 'failed' ? undefined : reply;
  const initialDraft = rejected
    ? { ...draft, fields: rejected.fields, step: rejected.step, saveId: rejected.after }
    : draft;
  const { form, step, showStep, status, saver } = useDraft(initialDraft, Boolean(rejected));
  const photos = usePhotoManager({
    memorialId: draft.id,
    initial: savedPhotos,
    saveDraft: () => saver.flush(),
  });
  const { fields, checked } = form;
  const hydrated = useHydrated();
  const submit = useSubmit();
  const [publishing, setPublishing] = useState(false);
  const publishStarted = useRef(false);

  useSavePrefill(chosen, draft.id, () => {
    saver.change({ fields, step });
  });
  const checkedUrl = useUrlAvailability(step >= 4 ? fields.customUrl : '', draft.id);
  const urlRejected = rejected?.problem.startsWith('url-') && rejected.fields.customUrl === fields.customUrl;
  const taken = Boolean(urlRejected) || checkedUrl === false;
  useUrlSuggestion(form, step >= 4, taken);
  // A suggested URL that is taken is about to be replaced, so it does not block the owner.
  const availability = taken ? (hasSuggestedUrl(fields) ? null : false) : checkedUrl;
  const blocked = step === 1 ? isBlank(fields.petName) : step >= 4 && availability === false;

  const showProblem = useEffectEvent((answer: WizardReply) => {
    if (answer.problem === 'failed') return;
    // `ProblemAlert` shows the other problems. These are marked further up the page, or on another step.
    if (answer.problem === 'invalid' || answer.problem.startsWith('url-'))
      showNotice({ ...wizardProblems[answer.problem], tone: 'error' });
    form.change({ customUrl: answer.fields.customUrl });
    saver.change({ fields: answer.fields, step });
  });
  useEffect(() => {
    if (reply) showProblem(reply);
  }, [reply]);

  async function publish(): Promise<void> {
    const invalidStep = firstStepWithErrors(checked.errors);
    if (invalidStep) {
      form.showErrors();
      showStep(invalidStep);
      return;
    }
    if (publishStarted.current) return;
    publishStarted.current = true;
    setPublishing(true);
    await saver.flush();
    const body = saver.nextSave();
    body.set('intent', 'publish');
    await submit(body, { method: 'post', replace: true });
    publishStarted.current = false;
    setPublishing(false);
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    if (button?.name === 'overwrite') {
      saver.overwrite();
    } else if (button?.value === 'publish') {
      void publish();
    } else {
      const wanted = readStep(button?.value ?? step + 1);
      if (wanted < step || (wanted > step && !blocked && !form.showErrors(fieldsOfStep(step))))
        showStep(wanted);
    }
  }

  const hiddenValues = { ...fields, draft: draft.id, step, saveId: nextSaveId, after: initialDraft.saveId };
  const hidden = [
    ...draftFieldNames.filter((name) => !fieldsOfStep(step).includes(name)),
    'draft',
    'step',
    'saveId',
    'after',
  ] as const;
  const canAdvance = !hydrated || !blocked;

  return (
    <div className="page-narrow pt-6 sm:pt-10">
      {/* Enter presses a form's first button, which must not be Back or a step of the progress bar. */}
      <button form={wizardFormId} name="goTo" value={Math.min(step + 1, lastStep)} hidden />
      <StepProgress step={step} canAdvance={canAdvance} />
      <div className="card mt-5 grid grid-cols-1 gap-6 p-5 max-sm:-mx-2 sm:mt-8 sm:p-10">
        <StepHeading step={step} petName={checked.values.name} />
        {step === 2 && (
          <PhotoManager
            photos={photos}
            limits="Up to 10 photos of 5MB each: PNG, JPG, GIF or straight from your phone. You can add more after publishing."
          />
        )}
        <form
          id={wizardFormId}
          method="post"
          action={draftPath(draft.id)}
          noValidate
          onSubmit={onSubmit}
          className="grid grid-cols-1 gap-6"
        >
          {hidden.map((name) => (
            <input key={name} type="hidden" name={name} value={hiddenValues[name]} />
          ))}
          {step === 1 && <PetFields form={form} />}
          {step === 3 && <TributeStep form={form} />}
          {step === 4 && (
            <DesignFields
              form={form}
              mainPhoto={mainPhotoAmong(photos.photos)}
              availability={availability}
              host={host}
            />
          )}
          {step === 5 && (
            <ReviewStep
              values={checked.values}
              photos={photos}
              urlTaken={availability === false}
              host={host}
            />
          )}
          <ProblemAlert status={status} reply={reply} draftId={draft.id} saver={saver} />
          <StepButtons
            step={step}
            canAdvance={canAdvance && !(step === lastStep && photos.busy)}
            publishing={publishing}
          />
        </form>
        {/* Photos go on being sent after their step. The review lists its own uploads. */}
        {step !== 2 && step !== lastStep && <StoppedUploads uploads={photos.uploads} />}
        {step !== 2 && photos.problem && !photos.problem.addAll && (
          <Alert>{photos.problem.description}</Alert>
        )}
      </div>
      <DraftStatus status={status} draftId={draft.id} saver={saver} />
    </div>
  );
}
