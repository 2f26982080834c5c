import type { Phase } from '~/features/memorials/memorial';

export type TargetKind = 'memorial' | 'media' | 'memory';

/** Something that can be reported and taken down. */
export interface ModerationTarget {
  kind: TargetKind;
  id: string;
  memorialId: string;
}

export type TargetNoun = 'memorial' | 'memory' | 'photo' | 'video' | 'recording';

export function nounFor(kind: TargetKind, mediaKind: string | null | undefined): TargetNoun {
  if (kind !== 'media') return kind;
  return mediaKind === 'video' ? 'video' : mediaKind === 'audio' ? 'recording' : 'photo';
}

const ofMedia = {
  photo: (petName: string) => `A photo on ${petName}’s page`,
  video: (petName: string) => `A video on ${petName}’s page`,
  recording: (petName: string) => `A recording on ${petName}’s page`,
};

/** How its owner is told which thing was taken down. */
export const targetNames: Record<Phase, Record<TargetNoun, (petName: string) => string>> = {
  living: {
    ...ofMedia,
    memorial: (petName) => `${petName}’s page`,
    memory: (petName) => `A story on ${petName}’s page`,
  },
  memorial: {
    ...ofMedia,
    memorial: (petName) => `${petName}’s memorial`,
    memory: (petName) => `A memory on ${petName}’s page`,
  },
};
