import { href } from 'react-router';

/** The parts of a memorial that can be edited alone, and where each is on its page. Null is the top. */
export const editParts = {
  details: { anchor: 'details' },
  tribute: { anchor: 'tribute' },
  story: { anchor: 'story' },
  milestones: { anchor: 'timeline' },
  favorites: { anchor: 'favorites' },
  'before-i-forget': { anchor: 'before-i-forget' },
  theme: { anchor: null },
  photo: { anchor: null },
  wall: { anchor: 'wall' },
  settings: { anchor: null },
} as const;

export type EditPart = keyof typeof editParts;

export function isEditPart(name: string): name is EditPart {
  return Object.keys(editParts).includes(name);
}

export function editPartPath(memorialId: string, part: EditPart): string {
  return href('/memorial/:id/edit/:part', { id: memorialId, part });
}

/** Where editing a part returns to. */
export function pathToPart(memorialPath: string, part: EditPart): string {
  const { anchor } = editParts[part];
  return anchor ? `${memorialPath}#${anchor}` : memorialPath;
}
