import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import type { MediaItem } from '../../media-item';

export type PlaybackErrorKind = 'format' | 'connection';

type Wording = Record<'download' | 'notLoaded' | 'unsupported' | 'preparing' | 'notConverted', string>;

interface Props {
  item: MediaItem;
  /** Null when there is no rendition to play. */
  errorKind: PlaybackErrorKind | null;
  onRetry: () => void;
}

export function PlaybackError({ item: { kind, recording }, errorKind, onRetry }: Props): ReactNode {
  const words = kind === 'video' ? videoWording() : soundWording();
  const [title, advice] = explain(words, errorKind, recording?.converting ?? false);
  return (
    <Alert tone="note" title={title} className="text-ink">
      <p>{advice}</p>
      {errorKind === 'connection' && (
        <button type="button" className="button-outline mt-2" onClick={onRetry}>
          {t`Try again`}
        </button>
      )}
      {errorKind === 'format' && recording?.url && (
        <a href={recording.url} download className="link inline-flex min-h-11 items-center">
          {words.download}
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

function explain(words: Wording, errorKind: PlaybackErrorKind | null, converting: boolean): [string, string] {
  if (errorKind === 'connection') return [words.notLoaded, t`Please check your connection.`];
  const soon = t`We are making a copy that plays everywhere. Please reload the page in a few minutes.`;
  if (errorKind === 'format') {
    return [words.unsupported, converting ? soon : t`It may play on a phone or in another browser.`];
  }
  return converting
    ? [words.preparing, soon]
    : [words.notConverted, t`This site could not convert it. The original is safe.`];
}

function videoWording(): Wording {
  return {
    download: t`Download the video`,
    notLoaded: t`This video did not load`,
    unsupported: t`This browser cannot show this video`,
    preparing: t`This video is being prepared`,
    notConverted: t`This video cannot be played yet`,
  };
}

function soundWording(): Wording {
  return {
    download: t`Download the recording`,
    notLoaded: t`This recording did not load`,
    unsupported: t`This browser cannot play this recording`,
    preparing: t`This recording is being prepared`,
    notConverted: t`This recording cannot be played yet`,
  };
}
