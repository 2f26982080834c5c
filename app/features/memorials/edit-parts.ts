export type EditPart =
  | 'details'
  | 'tribute'
  | 'story'
  | 'milestones'
  | 'favorites'
  | 'before-i-forget'
  | 'theme'
  | 'photo'
  | 'wall'
  | 'settings';

export function editPartPath(memorialId: string, part: EditPart): string {
  return `/memorial/${memorialId}/edit/${part}`;
}
