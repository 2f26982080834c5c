import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { mainPhotoAmong } from '~/features/media/media-item';
import { usePhotoManager } from '~/features/media/photo-manager/use-photo-manager';
import type { FieldName } from '~/features/memorials/fields/fields';
import { sectionSwitches } from '~/features/memorials/fields/section-visibility';
import { Fold } from '~/ui/fold';
import { fieldsWhere } from '../fields/field-details';
import { GuestPostsField, guestPostsShown, guestPostWording } from '../fields/guest-posts-field';
import { ThemeField } from '../fields/theme-field';
import { TributeField } from '../fields/tribute-field';
import { VisiblePartsFold } from '../fields/visible-parts-field';
import { AnswerFields } from '../life-fields/answer-fields';
import { FavoriteFields } from '../life-fields/favorite-fields';
import { MilestoneFields } from '../life-fields/milestone-fields';
import { StoryField } from '../life-fields/story-field';
import { AccessFields } from './access-fields';
import { DetailsFields } from './details-fields';
import { EditCard } from './edit-card';
import { EditFrame } from './edit-frame';
import type { EditPageData } from './edit-page';
import type { EditReply } from './edit-reply';
import { scopeTitles } from './edit-scope';
import { lifePartTitles, summarizeLife, summarizePhotos, type LifePart } from './fold-summaries';
import { PageLanguageField } from './page-language-field';
import { PublishedPhotos } from './published-photos';
import { useEdit } from './use-edit';

const switches = sectionSwitches.map(({ field }) => field);

/** Every field on one page, with the longer parts folded. */
export function EditForm({ reply, ...page }: EditPageData & { reply: EditReply | undefined }): ReactNode {
  const edit = useEdit(page, 'whole', reply);
  const photos = usePhotoManager({ memorialId: page.memorialId, initial: page.savedPhotos });
  const { form, audience } = edit;
  const { phase } = form.checked.values;
  const base = edit.unsaved.base ?? page.saved.fields;
  const summaries = summarizeLife(form.checked.values.life);
  const guestPosts = audience.privacy && guestPostsShown(form.fields, audience.privacy);

  function isUnsettled(names: FieldName[]): boolean {
    return names.some((name) => form.errors[name] !== undefined || form.fields[name] !== base[name]);
  }

  function lifeFold(part: LifePart, fields: ReactNode): ReactNode {
    const names = fieldsWhere(({ parts, isWriting }) => isWriting && parts.includes(part));
    return (
      <Fold
        id={part}
        title={lifePartTitles(phase)[part]}
        summary={summaries[part]}
        needsAttention={isUnsettled(names)}
      >
        {fields}
      </Fold>
    );
  }

  return (
    <EditFrame
      edit={edit}
      heading={<h1 className="title">{scopeTitles(phase).whole}</h1>}
      isUploading={photos.busy}
      after={
        <Fold
          id="photos"
          title={t`Photos`}
          summary={summarizePhotos(photos.count)}
          needsAttention={photos.uploads.uploads.length > 0 || photos.uploads.interrupted.length > 0}
        >
          <PublishedPhotos photos={photos} />
        </Fold>
      }
    >
      <EditCard
        id="basics"
        title={t({
          message: 'Pet Basics',
          comment: 'The first step: name, kind and dates. Keep step names short',
        })}
      >
        <DetailsFields edit={edit} />
        <TributeField form={form} />
      </EditCard>
      <div className="grid grid-cols-1 gap-3">
        {lifeFold('before-i-forget', <AnswerFields form={form} />)}
        {lifeFold('story', <StoryField form={form} />)}
        {lifeFold('favorites', <FavoriteFields form={form} />)}
        {lifeFold('milestones', <MilestoneFields form={form} />)}
      </div>
      <EditCard id="design" title={t`Design & Settings`}>
        <div className="grid grid-cols-1 gap-7">
          <ThemeField form={form} mainPhoto={mainPhotoAmong(photos.photos)} />
          <AccessFields edit={edit} />
          <PageLanguageField edit={edit} />
        </div>
        <div className="grid grid-cols-1 gap-3">
          {audience.privacy && guestPosts && (
            <Fold
              isNested
              title={guestPostWording(phase).title}
              summary={guestPostWording(phase)[guestPosts]}
              needsAttention={isUnsettled(['guestPosts', 'privacy'])}
            >
              <GuestPostsField form={form} savedPrivacy={audience.privacy} hasTitle={false} />
            </Fold>
          )}
          <VisiblePartsFold form={form} needsAttention={isUnsettled(switches)} />
        </div>
      </EditCard>
    </EditFrame>
  );
}
