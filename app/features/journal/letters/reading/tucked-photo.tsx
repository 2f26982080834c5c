import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Veil } from '~/features/media/gentle-mode/veil';
import type { LetterPhoto } from '../photo/letter-photo';

const label = (): string => t`The photo with this letter`;

/** A print, as if it had been slipped into the envelope. */
export function TuckedPhoto({ photo: { url, width, height } }: { photo: LetterPhoto }): ReactNode {
  return (
    <div
      style={{ width: `min(90%, 26rem, ${(22 * width) / height}rem)` }}
      className="relative mx-auto mt-8 -rotate-2 border-8 border-frame bg-tint shadow-lift"
    >
      <Veil item={{ id: url, color: '#8a8194' }} label={label()} />
      <img src={url} alt={label()} {...{ width, height }} className="h-auto w-full" />
    </div>
  );
}
