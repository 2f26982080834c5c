import { albumPath } from '~/features/media/album/album';
import { editPartPath, type EditPart } from '~/features/memorials/edit-parts';
import type { Phase } from '~/features/memorials/memorial';
import type { SectionEdit } from '~/features/memorials/section-heading';

export type SectionEdits = Record<Exclude<EditPart, 'settings'> | 'audio', SectionEdit>;

const wording: Record<Phase, Record<'tribute' | 'answers', string>> = {
  living: { tribute: 'Edit these words', answers: 'Edit “The Little Things”' },
  memorial: { tribute: 'Edit the tribute', answers: 'Edit “Before I Forget”' },
};

/** Where an owner changes each section of the page. */
export function sectionEdits(memorialId: string, phase: Phase): SectionEdits {
  const edit = (part: EditPart, label: string): SectionEdit => ({
    path: editPartPath(memorialId, part),
    label,
  });
  return {
    photo: { ...edit('photo', 'Photo: change the main photo'), word: 'Photo', icon: 'photo' },
    theme: { ...edit('theme', 'Theme: change the landscape'), word: 'Theme', icon: 'landscape' },
    details: edit('details', 'Edit the name and dates'),
    tribute: edit('tribute', wording[phase].tribute),
    story: edit('story', 'Edit the story'),
    milestones: edit('milestones', 'Edit the timeline'),
    favorites: edit('favorites', 'Edit the favorite things'),
    'before-i-forget': edit('before-i-forget', wording[phase].answers),
    wall: edit('wall', 'Edit who may write on the wall'),
    audio: { path: `${albumPath(memorialId)}#sounds`, label: 'Edit the audio' },
  };
}
