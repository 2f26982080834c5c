import { t } from '@lingui/core/macro';
import { albumPath } from '~/features/media/album/album';
import { editPartPath, type EditPart } from '~/features/memorials/edit-parts';
import type { Phase } from '~/features/memorials/memorial';
import type { SectionEdit } from '~/features/memorials/section-heading';

export type SectionEdits = Record<Exclude<EditPart, 'settings'> | 'audio', SectionEdit>;

/** Where an owner changes each section of the page. */
export function sectionEdits(memorialId: string, phase: Phase): SectionEdits {
  const edit = (part: EditPart, label: string): SectionEdit => ({
    path: editPartPath(memorialId, part),
    label,
  });
  return {
    photo: {
      ...edit(
        'photo',
        t({
          message: 'Photo: change the main photo',
          comment: 'The spoken name of a link, which must contain the link’s visible word, t`Photo`',
        }),
      ),
      word: t`Photo`,
      icon: 'photo',
    },
    theme: {
      ...edit(
        'theme',
        t({
          message: 'Theme: change the landscape',
          comment: 'The spoken name of a link, which must contain the link’s visible word, t`Theme`',
        }),
      ),
      word: t`Theme`,
      icon: 'landscape',
    },
    details: edit(
      'details',
      t({
        message: 'Edit the name and dates',
        comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
      }),
    ),
    tribute: edit(
      'tribute',
      phase === 'living'
        ? t({
            message: 'Edit these words',
            comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
          })
        : t({
            message: 'Edit the tribute',
            comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
          }),
    ),
    story: edit(
      'story',
      t({
        message: 'Edit the story',
        comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
      }),
    ),
    milestones: edit(
      'milestones',
      t({
        message: 'Edit the timeline',
        comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
      }),
    ),
    favorites: edit(
      'favorites',
      t({
        message: 'Edit the favorite things',
        comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
      }),
    ),
    'before-i-forget': edit(
      'before-i-forget',
      phase === 'living'
        ? t({
            message: 'Edit “The Little Things”',
            comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
          })
        : t({
            message: 'Edit “Before I Forget”',
            comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
          }),
    ),
    wall: edit(
      'wall',
      t({
        message: 'Edit who may write on the wall',
        comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
      }),
    ),
    audio: {
      path: `${albumPath(memorialId)}#sounds`,
      label: t({
        message: 'Edit the audio',
        comment: 'The spoken name of a link, which must contain the link’s visible word, "Edit"',
      }),
    },
  };
}
