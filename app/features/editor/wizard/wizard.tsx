import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useSubmit } from 'react-router';
import type { Recovery } from '~/features/accounts/guests/recovery';
import { FirstNameField } from '~/features/accounts/settings/first-name-field';
import { mainPhotoAmong, type SavedPhotos } from '~/features/media/media-item';
import { PhotoManager } from '~/features/media/photo-manager/photo-manager';
import { usePhotoManager } from '~/features/media/photo-manager/use-photo-manager';
import { StoppedUploads } from '~/features/media/upload/upload-list';
import type { Phase } from '~/features/memorials/memorial';
import type { Audience } from '~/features/sharing/privacy/audience';
import { textOf } from '~/lib/form';
import { isBlank } from '~/lib/text';
import { Alert } from '~/ui/alert';
import { useHydrated } from '~/ui/use-hydrated';
import { PinnedDatesNote } from '../fields/pinned-dates-note';
import { useUrlAvailability } from '../fields/use-url-availability';
import { BasicsStep } from './basics-step';
import { DesignFields } from './design-fields';
import { DraftForm } from './draft-form';
import {
  fieldsOfStep,
  firstStepWithErrors,
  hasSuggestedUrl,
  lastStep,
  readStep,
  type Draft,
} from './drafts/draft';
import { CarriedOverNote, ResumedDraftNote, WayBackIn } from './drafts/draft-notes';
import { DraftStatus, ProblemAlert } from './drafts/draft-status';
import type { DraftAuthor } from './drafts/latest-draft';
import { useDraft, wizardFormId } from './drafts/use-draft';
import { letterFieldNames, LetterStart } from './letter-start';
import { ReviewStep } from './review-step';
import { StepButtons } from './step-buttons';
import { StepHeading } from './step-heading';
import { StepProgress } from './step-progress';
import { TributeStep } from './tribute-step';
import { useUrlSuggestion } from './use-url-suggestion';
import type { WizardReply } from './wizard-problem';

export interface WizardPage {
  draft: Draft;
  savedPhotos: SavedPhotos;
  audience: Audience;
  /** Null when a form arrived after its sign-in had ended. */
  author: DraftAuthor | null;
  recovery: Recovery | null;
  /** The author's account has no name yet. */
  asksName: boolean;
  /** Set when the URL named no draft and an unfinished one was opened. It leads to a blank one. */
  newDraftPath: string | null;
  /** The save id to use if the form is submitted without scripts. */
  nextSaveId: string;
  host: string;
}

interface Props extends WizardPage {
  reply: WizardReply | undefined;
  /** Told the draft's phase, at first and whenever it changes. What it returns is called before the next. */
  onPhase: (phase: Phase) => () => void;
}

export function Wizard({
  draft,
  savedPhotos,
  audience,
  author,
  recovery,
  asksName,
  newDraftPath,
  nextSaveId,
  host,
  reply,
  onPhase,
}: Props): ReactNode {
  const rejected = reply?.problem === 'failed' ? undefined : reply;
  const initialDraft = rejected
    ? { ...draft, fields: rejected.fields, step: rejected.step, saveId: rejected.after }
    : draft;
  const { form, step, showStep, status, saver, isCarriedOver } = useDraft(
    initialDraft,
    author,
    Boolean(rejected),
  );
  const photos = usePhotoManager({
    memorialId: draft.id,
    initial: savedPhotos,
    saveDraft: () => saver.flush(),
  });
  const { fields, checked } = form;
  const { phase } = checked.values;
  useEffect(() => onPhase(phase), [onPhase, phase]);
  const hydrated = useHydrated();
  const submit = useSubmit();
  const [publishing, setPublishing] = useState(false);
  const publishStarted = useRef(false);

  // Whoever changed or discarded the draft may have removed its photos too.
  const refreshPhotos = useEffectEvent(photos.refresh);
  useEffect(() => {
    if (status === 'stale' || status === 'discarded') refreshPhotos();
  }, [status]);
  const checkedUrl = useUrlAvailability(step >= 4 ? fields.customUrl : '', draft.id);
  const urlRejected = rejected?.problem.startsWith('url-') && rejected.fields.customUrl === fields.customUrl;
  const taken = Boolean(urlRejected) || checkedUrl === false;
  useUrlSuggestion(form, step >= 4, taken);
  // A suggested URL that is taken is about to be replaced, so it does not block the owner.
  const availability = taken ? (hasSuggestedUrl(fields) ? null : false) : checkedUrl;
  const blocked = step === 1 ? isBlank(fields.petName) : step >= 4 && availability === false;

  const showProblem = useEffectEvent((answer: WizardReply) => {
    if (answer.problem === 'failed') return;
    if (answer.problem === 'invalid') {
      form.showErrors();
      showStep(answer.step);
    }
    form.change({ customUrl: answer.fields.customUrl });
    saver.change({ fields: answer.fields, step });
  });
  useEffect(() => {
    if (reply) showProblem(reply);
  }, [reply]);

  async function publish(firstName: string): Promise<void> {
    const invalidStep = firstStepWithErrors(checked.errors);
    if (invalidStep) {
      form.showErrors();
      if (invalidStep !== step) showStep(invalidStep);
      return;
    }
    if (publishStarted.current) return;
    publishStarted.current = true;
    setPublishing(true);
    await saver.flush();
    const body = saver.nextSave();
    body.set('intent', 'publish');
    body.set('firstName', firstName);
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
      void publish(textOf(new FormData(event.currentTarget), 'firstName'));
    } else {
      const wanted = readStep(button?.value ?? step + 1);
      if (wanted < step || (wanted > step && !blocked && !form.showErrors(fieldsOfStep(step))))
        showStep(wanted);
    }
  }

  const formProps = {
    draft: { id: draft.id, fields, step, saveId: initialDraft.saveId },
    nextSaveId,
    onSubmit,
  };
  const problem = (
    <ProblemAlert status={status} reply={reply} draftId={draft.id} saver={saver} phase={phase} />
  );
  const canAdvance = !hydrated || !blocked;

  if (fields.startsWith === 'letter') {
    return (
      <div className="page-narrow max-w-2xl pt-8 sm:pt-16">
        <div className="card p-5 max-sm:-mx-2 sm:p-10">
          <DraftForm {...formProps} asked={letterFieldNames}>
            <LetterStart form={form} publishing={publishing}>
              {problem}
            </LetterStart>
          </DraftForm>
        </div>
      </div>
    );
  }

  return (
    <div className={clsx('page-narrow pt-6 sm:pt-10', step === lastStep && 'lg:max-w-5xl')}>
      {/* Enter presses a form's first button, which must not be Back or a step of the progress bar. */}
      <button form={wizardFormId} name="goTo" value={Math.min(step + 1, lastStep)} hidden />
      {isCarriedOver && <CarriedOverNote />}
      {newDraftPath && step === draft.step && (
        <ResumedDraftNote petName={draft.fields.petName} newDraftPath={newDraftPath} />
      )}
      <StepProgress step={step} phase={phase} canAdvance={canAdvance} />
      <div className="card mt-5 grid grid-cols-1 gap-6 p-5 max-sm:-mx-2 sm:mt-8 sm:p-10">
        <StepHeading step={step} pet={checked.values} />
        {step === 1 && <PinnedDatesNote title={t`Please check the date`} dates={rejected?.pinnedDates} />}
        {step === 2 && (
          <PhotoManager
            photos={photos}
            limits={t`Up to 10 photos of 5MB each: PNG, JPG, GIF or straight from your phone. You can add more after publishing.`}
          />
        )}
        <DraftForm {...formProps} asked={fieldsOfStep(step)}>
          {step === 1 && <BasicsStep form={form} />}
          {step === 3 && <TributeStep form={form} />}
          {step === 4 && (
            <DesignFields
              form={form}
              mainPhoto={mainPhotoAmong(photos.photos)}
              availability={availability}
              host={host}
              audience={audience}
            />
          )}
          {step === 5 && (
            <ReviewStep
              values={checked.values}
              photos={photos}
              urlTaken={availability === false}
              urlProblem={urlRejected ? rejected?.problem : undefined}
              audience={audience}
              host={host}
            />
          )}
          {step === lastStep && asksName && (
            <FirstNameField
              hint={t`Optional. It is shown on the page, and tells your family who is asking.`}
            />
          )}
          {problem}
          <StepButtons
            phase={phase}
            step={step}
            canAdvance={canAdvance && !(step === lastStep && photos.busy)}
            publishing={publishing}
          />
        </DraftForm>
        {/* Photos go on being sent after their step. The review lists its own uploads. */}
        {step !== 2 && step !== lastStep && <StoppedUploads uploads={photos.uploads} />}
        {step !== 2 && photos.problem && !photos.problem.addAll && (
          <Alert>{photos.problem.description}</Alert>
        )}
      </div>
      <DraftStatus status={status} draftId={draft.id} saver={saver} />
      {recovery && <WayBackIn recovery={recovery} />}
    </div>
  );
}
