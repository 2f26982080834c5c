import type { Privacy } from '~/features/memorials/access/privacy';
import type { Memorial } from '~/features/memorials/memorial';
import { textOf } from '~/lib/form';

export const destinations = ['story', 'wall', 'tribute'] as const;
export type Destination = (typeof destinations)[number];

export interface CopyFields {
  words: string;
  to: string;
  /** Signs a memory on the wall. */
  name: string;
}

/** Words of a letter that were copied to the page. */
export interface MadeCopy {
  to: Destination;
  /** As they stand on the page. Null once they have been changed or removed there. */
  onPage: { words: string; name: string; memory: string } | null;
}

/** Who can open the page. */
export type Readers = Privacy | 'password';

export type CopyReply =
  | { step: 'choose'; fields: CopyFields; errors?: Partial<CopyFields>; problem?: string; wasUndone?: true }
  | { step: 'confirm'; fields: CopyFields; readers: Readers; revision: number; hasChanged?: true }
  | { step: 'copied'; fields: CopyFields; memoryId?: string; problem?: string }
  | { step: 'already-there'; fields: CopyFields };

export function readCopyFields(form: FormData): CopyFields {
  return {
    words: textOf(form, 'words').replaceAll('\r\n', '\n'),
    to: textOf(form, 'to'),
    name: textOf(form, 'name'),
  };
}

export function isDestination(value: string): value is Destination {
  return destinations.includes(value as Destination);
}

export function readersOf({ privacy, hasPassword }: Memorial): Readers {
  return privacy === 'unlisted' && hasPassword ? 'password' : privacy;
}
