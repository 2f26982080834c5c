import type { ReactNode } from 'react';
import type { TargetNoun } from '~/features/moderation/takedowns/moderation-target';
import type { ItemContent, ShownMedia } from './item-view';

/** Shows the operator the words or media that were reported. */
export function ItemContents({
  noun,
  content: { words, media, writer },
}: {
  noun: TargetNoun;
  content: ItemContent;
}): ReactNode {
  const [opening, ...rest] = words;
  return (
    <div className="grid grid-cols-1 gap-3 rounded-2xl bg-paper p-4">
      {media.map((one) => (
        <Media key={one.picture ?? one.recording} media={one} label={`The ${noun} in question`} />
      ))}
      {opening && <Paragraph>{opening}</Paragraph>}
      {rest.length > 0 && (
        <details>
          <summary className="cursor-pointer py-2 font-semibold text-accent">The rest of its writing</summary>
          <Paragraph>{rest.join('\n\n')}</Paragraph>
        </details>
      )}
      {writer && (
        <p className="written text-sm text-soft">
          From <bdi>{writer}</bdi>
        </p>
      )}
      {!opening && media.length === 0 && <p className="text-soft">It has only a name.</p>}
    </div>
  );
}

function Paragraph({ children }: { children: string }): ReactNode {
  return (
    <p dir="auto" className="written font-serif">
      {children}
    </p>
  );
}

function Media({
  media: { kind, picture, recording, width, height },
  label,
}: {
  media: ShownMedia;
  label: string;
}): ReactNode {
  const fit = 'max-h-72 w-full rounded-xl object-contain';
  if (recording && kind === 'audio')
    return <audio controls preload="none" src={recording} aria-label={label} className="w-full" />;
  if (recording)
    return (
      <video
        controls
        preload="none"
        src={recording}
        poster={picture ?? undefined}
        aria-label={label}
        className={fit}
      />
    );
  if (!picture) return <p className="text-soft">This recording cannot be played yet.</p>;
  return (
    <a href={picture}>
      <img src={picture} alt={label} width={width} height={height} loading="lazy" className={fit} />
    </a>
  );
}
