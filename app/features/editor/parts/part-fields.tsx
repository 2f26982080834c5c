import type { ReactNode } from 'react';
import { mainPhotoAmong } from '~/features/media/media-item';
import type { EditPart } from '~/features/memorials/edit-parts';
import { AccessFields } from '../edit/access-fields';
import { DetailsFields } from '../edit/details-fields';
import { PageLanguageField } from '../edit/page-language-field';
import type { Edit } from '../edit/use-edit';
import { ThemeField } from '../fields/theme-field';
import { TributeField } from '../fields/tribute-field';
import { VisiblePartsField } from '../fields/visible-parts-field';
import { AnswerFields } from '../life-fields/answer-fields';
import { FavoriteFields } from '../life-fields/favorite-fields';
import { MilestoneFields } from '../life-fields/milestone-fields';
import { StoryField } from '../life-fields/story-field';
import { WallFields } from './wall-fields';

export type FormPart = Exclude<EditPart, 'photo'>;

export function PartFields({ part, edit }: { part: FormPart; edit: Edit }): ReactNode {
  const { form } = edit;
  switch (part) {
    case 'details':
      return <DetailsFields edit={edit} />;
    case 'tribute':
      return <TributeField form={form} />;
    case 'story':
      return <StoryField form={form} isTall />;
    case 'milestones':
      return <MilestoneFields form={form} />;
    case 'favorites':
      return <FavoriteFields form={form} />;
    case 'before-i-forget':
      return <AnswerFields form={form} />;
    case 'theme':
      return <ThemeField form={form} mainPhoto={mainPhotoAmong(edit.savedPhotos.photos)} />;
    case 'wall':
      return <WallFields edit={edit} />;
    case 'settings':
      return (
        <div className="grid grid-cols-1 gap-7">
          <AccessFields edit={edit} />
          <PageLanguageField edit={edit} />
          <div id="parts" className="-mt-3">
            <VisiblePartsField form={form} />
          </div>
        </div>
      );
  }
}
