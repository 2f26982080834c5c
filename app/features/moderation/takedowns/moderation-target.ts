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
