import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import type { Photo } from '../picture';

export type Trouble = 'format' | 'connection';

interface Props {
  photo: Photo;
  /** Null when there is no rendition to play. */
  trouble: Trouble | null;
  onRetry: () => void;
}

export function PlaybackTrouble({ photo: { kind, recording }, trouble, onRetry }: Props): ReactNode {
  const thing = kind === 'video' ? 'video' : 'recording';
  const [title, advice] = explain(thing, trouble, recording?.converting ?? false);
  return (
    <Alert tone="note" title={title} className="text-ink">
      <p>{advice}</p>
      {trouble === 'connection' && (
        <button type="button" className="button-outline mt-2" onClick={onRetry}>
          Try again
        </button>
      )}
      {trouble === 'format' && recording?.url && (
        <a href={recording.url} download className="link inline-flex min-h-11 items-center">
          {`Download the ${thing}`}
        </a>
      )}
    </Alert>
  );
}

/** Browsers give the same error for a failed fetch and an unsupported format. A HEAD request tells which. */
export async function troubleWith({ error, src }: HTMLMediaElement): Promise<Trouble> {
  if (error?.code === MediaError.MEDIA_ERR_NETWORK) return 'connection';
  const reply = await fetch(src, { method: 'HEAD' }).catch(() => null);
  return reply?.ok ? 'format' : 'connection';
}

function explain(thing: string, trouble: Trouble | null, converting: boolean): [string, string] {
  if (trouble === 'connection') return [`This ${thing} did not load`, 'Please check your connection.'];
  const soon = 'We are making a copy that plays everywhere. Please reload the page in a few minutes.';
  if (trouble === 'format') {
    return [
      `This browser cannot ${thing === 'video' ? 'show' : 'play'} this ${thing}`,
      converting ? soon : 'It may play on a phone or in another browser.',
    ];
  }
  return converting
    ? [`This ${thing} is being prepared`, soon]
    : [`This ${thing} cannot be played yet`, 'This site could not convert it. The original is safe.'];
}
