import { useRef, type ReactNode, type SyntheticEvent } from 'react';
import { Form, href, Link, useNavigation } from 'react-router';
import { mainPhotoAmong, type SavedPhotos } from '~/features/media/media-item';
import { PhotoManager } from '~/features/media/photo-manager/photo-manager';
import { usePhotoManager } from '~/features/media/photo-manager/use-photo-manager';
import { Alert } from '~/ui/alert';
import { useHydrated } from '~/ui/use-hydrated';
import { GuestPostsField } from '../fields/guest-posts-field';
import { OldLinksWarning } from '../fields/old-links-warning';
import { PetFields } from '../fields/pet-fields';
import { TributeField } from '../fields/tribute-field';
import { useFields } from '../fields/use-fields';
import { useUrlAvailability } from '../fields/use-url-availability';
import { AnswerFields } from '../life-fields/answer-fields';
import { FavoriteFields } from '../life-fields/favorite-fields';
import { MilestoneFields } from '../life-fields/milestone-fields';
import { StoryField } from '../life-fields/story-field';
import { DesignFields } from '../wizard/design-fields';
import { Part, PartLinks } from './edit-parts';
import { EditProblem } from './edit-problem';
import type { EditReply } from './edit-reply';
import { useUnsavedEdit, type SavedVersion } from './use-unsaved-edit';

export interface EditPageData {
  memorialId: string;
  saved: SavedVersion;
  savedPhotos: SavedPhotos;
  viewPath: string;
  host: string;
}

const formId = 'edit';

export function EditForm({
  memorialId,
  saved,
  savedPhotos,
  viewPath,
  host,
  reply,
}: EditPageData & { reply: EditReply | undefined }): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const form = useFields(reply?.sent?.fields ?? saved.fields, Boolean(reply));
  const unsaved = useUnsavedEdit(
    memorialId,
    { ...saved, revision: reply?.sent?.revision ?? saved.revision },
    form,
    element,
  );
  const photos = usePhotoManager({ memorialId, initial: savedPhotos });
  const saving = useNavigation().formMethod === 'POST';
  const hydrated = useHydrated();
  const { fields } = form;
  const editPath = href('/memorial/:id/edit', { id: memorialId });

  const checkedUrl = useUrlAvailability(fields.customUrl, memorialId, saved.fields.customUrl);
  const availability =
    reply?.problem === 'url-taken' && reply.sent?.fields.customUrl === fields.customUrl ? false : checkedUrl;
  const blocked = hydrated && (availability === false || availability === 'checking' || photos.busy);

  function check(event: SyntheticEvent): void {
    if (form.showErrors()) event.preventDefault();
  }

  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-8 sm:pt-12">
      <h1 className="title">Edit Memorial</h1>
      <PartLinks />
      <button form={formId} disabled={blocked || saving} hidden />
      {unsaved.restored && (
        <Alert tone="note" title="We kept your unsaved changes">
          <a href={editPath} onClick={unsaved.discard} className="link">
            Discard them
          </a>
        </Alert>
      )}
      <Form
        id={formId}
        ref={element}
        method="post"
        noValidate
        onSubmit={check}
        className="grid grid-cols-1 gap-5"
      >
        <input type="hidden" name="revision" value={unsaved.revision} />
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
          >
            {saved.fields.privacy === 'public' && fields.privacy === 'unlisted' && (
              <OldLinksWarning chosen={reply?.sent?.retireOldLinks} />
            )}
            {saved.fields.privacy === 'unlisted' && fields.privacy === 'unlisted' && (
              <Link
                to={`${href('/memorial/:id/sharing', { id: memorialId })}#password`}
                className="link -my-4 justify-self-start py-2"
              >
                Add or change a password for this page
              </Link>
            )}
            <GuestPostsField form={form} />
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
      {reply && (
        <EditProblem
          reply={reply}
          fields={fields}
          formId={formId}
          editPath={editPath}
          onDiscard={unsaved.discard}
        />
      )}
      <div
        className="sticky bottom-0 z-30 -mx-5 flex justify-end gap-3 border-t border-line bg-paper px-5 py-3 sm:-mx-8 sm:px-8"
        data-sticky-bar
      >
        <Link to={viewPath} onClick={unsaved.discard} className="button-outline">
          Cancel
        </Link>
        <button form={formId} disabled={blocked || saving} className="button max-sm:flex-1">
          <span key={String(saving)}>{saving ? 'Saving...' : 'Save Changes'}</span>
        </button>
      </div>
    </div>
  );
}
