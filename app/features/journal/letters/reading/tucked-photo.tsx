import type { ReactNode } from 'react';
import type { LetterPhoto } from '../photo/letter-photo';

/** A print, as if it had been slipped into the envelope. */
export function TuckedPhoto({ photo: { url, width, height } }: { photo: LetterPhoto }): ReactNode {
  return (
    <img
      src={url}
      alt="The photo with this letter"
      {...{ width, height }}
      style={{ width: `min(90%, 26rem, ${(22 * width) / height}rem)` }}
      className="mx-auto mt-8 h-auto -rotate-2 border-8 border-frame bg-tint shadow-lift"
    />
  );
}
