import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { Form, href, Link, useNavigation } from 'react-router';
import { mainPhotoAmong, type SavedPhotos } from '~/features/media/media-item';
import { PhotoManager } from '~/features/media/photo-manager/photo-manager';
import { usePhotoManager } from '~/features/media/photo-manager/use-photo-manager';
import type { Audience } from '~/features/sharing/privacy/audience';
import { KeptNote } from '~/ui/kept-note';
import { showNotice } from '~/ui/toast';
import { useHydrated } from '~/ui/use-hydrated';
import { GuestPostsField } from '../fields/guest-posts-field';
import { PetFields } from '../fields/pet-fields';
import { TributeField } from '../fields/tribute-field';
import { useFields } from '../fields/use-fields';
import { useUrlAvailability, type UrlAvailability } from '../fields/use-url-availability';
import { AnswerFields } from '../life-fields/answer-fields';
import { FavoriteFields } from '../life-fields/favorite-fields';
import { MilestoneFields } from '../life-fields/milestone-fields';
import { StoryField } from '../life-fields/story-field';
import { DesignFields } from '../wizard/design-fields';
import { Part, PartLinks } from './edit-parts';
import { EditProblem } from './edit-problem';
import type { EditReply, SavedVersion } from './edit-reply';
import { labelFields } from './label-fields';
import { useUnsavedEdit } from './use-unsaved-edit';

export interface EditPageData {
  memorialId: string;
  saved: SavedVersion;
  savedPhotos: SavedPhotos;
  audience: Audience;
  viewPath: string;
  host: string;
}

const formId = 'edit';

export function EditForm({
  memorialId,
  saved,
  savedPhotos,
  audience: loadedAudience,
  viewPath,
  host,
  reply,
}: EditPageData & { reply: EditReply | undefined }): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const form = useFields(reply?.sent?.fields ?? saved.fields, Boolean(reply));
  const unsaved = useUnsavedEdit(memorialId, saved, reply?.sent, form, element);
  const [audience, setAudience] = useState(loadedAudience);
  const photos = usePhotoManager({ memorialId, initial: savedPhotos });
  const saving = useNavigation().formMethod === 'POST';
  const hydrated = useHydrated();
  const { fields } = form;
  const editPath = href('/memorial/:id/edit', { id: memorialId });

  const checkedUrl = useUrlAvailability(fields.customUrl, memorialId, saved.fields.customUrl);
  const availability =
    reply?.problem === 'url-taken' && reply.sent?.fields.customUrl === fields.customUrl ? false : checkedUrl;
  const obstacle = hydrated ? findObstacle(availability, photos.busy) : null;
  const blocked = obstacle !== null;
  const barNote =
    obstacle ??
    (fields.privacy !== audience.privacy && {
      reason: `Saving makes this page ${fields.privacy}`,
      anchor: '#privacy',
    });
  const isSettled = reply?.newer?.revision === unsaved.revision;

  function sayChangesAreKept(): void {
    if (unsaved.isChanged)
      showNotice({
        title: 'Nothing was changed',
        description: 'What you typed is kept on this device, under Edit Memorial.',
      });
  }

  function check(event: SyntheticEvent): void {
    if (form.showErrors()) event.preventDefault();
  }

  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-8 sm:pt-12">
      <h1 className="title">Edit Memorial</h1>
      <PartLinks />
      <button form={formId} disabled={blocked || saving} hidden />
      {unsaved.restored.length > 0 && (
        <KeptNote onDiscard={unsaved.discard}>
          <p>{`Not saved yet: ${Object.keys(labelFields(fields, unsaved.restored)).join(', ')}.`}</p>
        </KeptNote>
      )}
      <Form
        id={formId}
        ref={element}
        method="post"
        noValidate
        onSubmit={check}
        onChange={unsaved.noteOptions}
        className="grid grid-cols-1 gap-5"
      >
        <input type="hidden" name="revision" value={unsaved.revision} />
        <input type="hidden" name="memorial" value={memorialId} />
        {unsaved.base && <input type="hidden" name="base" value={JSON.stringify(unsaved.base)} />}
        <Part id="basics">
          <PetFields form={form} />
          <TributeField form={form} />
        </Part>
        <Part id="before-i-forget">
          <AnswerFields form={form} />
        </Part>
        <Part id="story">
          <StoryField form={form} />
        </Part>
        <Part id="favorites">
          <FavoriteFields form={form} />
        </Part>
        <Part id="milestones">
          <MilestoneFields form={form} />
        </Part>
        <Part id="design">
          <DesignFields
            form={form}
            mainPhoto={mainPhotoAmong(photos.photos)}
            availability={availability}
            host={host}
            audience={audience}
            sentOptions={reply?.sent}
          >
            {audience.privacy === 'unlisted' && fields.privacy === 'unlisted' && (
              <Link
                to={`${href('/memorial/:id/sharing', { id: memorialId })}#password`}
                className="link -my-4 justify-self-start py-2"
              >
                Add or change a password for this page
              </Link>
            )}
            {audience.privacy && <GuestPostsField form={form} savedPrivacy={audience.privacy} />}
          </DesignFields>
        </Part>
      </Form>
      <Part id="photos">
        <PhotoManager
          published
          photos={photos}
          limits="Up to 50MB each. Changes to photos are saved right away."
        />
      </Part>
      {reply && !isSettled && (
        <EditProblem
          reply={reply}
          formId={formId}
          editPath={editPath}
          onTakeNewer={(newer, conflicts) => {
            unsaved.takeNewer(newer, conflicts);
            setAudience(reply.audience ?? audience);
          }}
        />
      )}
      <div
        className="sticky bottom-0 z-30 -mx-5 flex flex-wrap justify-end gap-x-3 gap-y-1 border-t border-line bg-paper px-5 py-3 sm:-mx-8 sm:px-8"
        data-sticky-bar
      >
        <p role="status" className="w-full text-sm empty:sr-only sm:text-right">
          {barNote && (
            <a key={barNote.reason} href={barNote.anchor} className="link inline-block py-2.5">
              {barNote.reason}
            </a>
          )}
        </p>
        <Link to={viewPath} onClick={sayChangesAreKept} className="button-outline">
          Cancel
        </Link>
        <button form={formId} disabled={blocked || saving} className="button max-sm:flex-1">
          <span key={String(saving)}>{saving ? 'Saving...' : 'Save Changes'}</span>
        </button>
      </div>
    </div>
  );
}

/** Why Save Changes is disabled. It is said beside the button, since the cause may be far up the form. */
function findObstacle(
  availability: UrlAvailability,
  isUploading: boolean,
): { reason: string; anchor: string } | null {
  if (availability === false)
    return { reason: 'To save, choose an address that is free', anchor: '#custom-url' };
  if (availability === 'checking') return { reason: 'Checking the new address first', anchor: '#custom-url' };
  return isUploading ? { reason: 'You can save once your photos have arrived', anchor: '#photos' } : null;
}
