import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import type { MediaItem } from '../../media-item';

export type PlaybackErrorKind = 'format' | 'connection';

interface Props {
  item: MediaItem;
  /** Null when there is no rendition to play. */
  errorKind: PlaybackErrorKind | null;
  onRetry: () => void;
}

export function PlaybackError({ item: { kind, recording }, errorKind, onRetry }: Props): ReactNode {
  const thing = kind === 'video' ? 'video' : 'recording';
  const [title, advice] = explain(thing, errorKind, recording?.converting ?? false);
  return (
    <Alert tone="note" title={title} className="text-ink">
      <p>{advice}</p>
      {errorKind === 'connection' && (
        <button type="button" className="button-outline mt-2" onClick={onRetry}>
          Try again
        </button>
      )}
      {errorKind === 'format' && recording?.url && (
        <a href={recording.url} download className="link inline-flex min-h-11 items-center">
          {`Download the ${thing}`}
        </a>
      )}
    </Alert>
  );
}

/** Browsers give the same error for a failed fetch and an unsupported format. A HEAD request tells which. */
export async function diagnosePlaybackError({ error, src }: HTMLMediaElement): Promise<PlaybackErrorKind> {
  if (error?.code === MediaError.MEDIA_ERR_NETWORK) return 'connection';
  const reply = await fetch(src, { method: 'HEAD' }).catch(() => null);
  return reply?.ok ? 'format' : 'connection';
}

function explain(thing: string, errorKind: PlaybackErrorKind | null, converting: boolean): [string, string] {
  if (errorKind === 'connection') return [`This ${thing} did not load`, 'Please check your connection.'];
  const soon = 'We are making a copy that plays everywhere. Please reload the page in a few minutes.';
  if (errorKind === 'format') {
    return [
      `This browser cannot ${thing === 'video' ? 'show' : 'play'} this ${thing}`,
      converting ? soon : 'It may play on a phone or in another browser.',
    ];
  }
  return converting
    ? [`This ${thing} is being prepared`, soon]
    : [`This ${thing} cannot be played yet`, 'This site could not convert it. The original is safe.'];
}
