import { use, useEffect, useRef, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { PhaseContext } from '~/features/memorials/phase-context';
import type { Theme } from '~/features/memorials/themes';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { Icon } from '~/ui/icon';
import { FrameControl } from '../../framing/frame-control';
import { FramedThumbnail } from '../../framing/framed-thumbnail';
import { Veil } from '../../gentle-mode/veil';
import AudioPlayer from '../../recording/players/audio-player.island';
import { VideoPlayer } from '../../recording/players/video-player';
import { nounFor, type AlbumReply, type OwnAlbumItem } from '../album';
import { albumWording } from '../album-wording';
import { ItemThumbnail } from '../item-thumbnail';
import { CaptionAndDateForm } from './caption-and-date-form';
import { ItemChangeForm } from './item-change-form';
import { LastDaysVeilForm } from './last-days-veil-form';
import { UndoableField } from './undo-removal';
import type { AlbumChange } from './use-album-change';

interface Props {
  memorialId: string;
  theme: Theme;
  item: OwnAlbumItem;
  index: number;
  total: number;
  nextId: string | null;
  isCover: boolean;
  change: AlbumChange;
  noScriptReply: AlbumReply | undefined;
}

export function ItemEditor({
  memorialId,
  theme,
  item,
  index,
  total,
  nextId,
  isCover,
  change,
  noScriptReply,
}: Props): ReactNode {
  const words = albumWording[use(PhaseContext)];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
  }, []);
  const noun = nounFor(item);
  const reply = [change.data, noScriptReply].find((candidate) => candidate?.item === item.id);
  const form = { change, item };

  return (
    <section
      aria-labelledby="editor-title"
      className="card mx-auto grid w-full max-w-4xl grid-cols-1 gap-6 p-5 sm:p-8"
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h2 id="editor-title" ref={heading} tabIndex={-1} className="text-2xl">{`Edit this ${noun}`}</h2>
        {item.fromFamily && (
          <p className="badge written">{item.addedBy ? `From ${item.addedBy}` : 'From family'}</p>
        )}
        <p className="w-full truncate text-sm text-soft">{item.filename}</p>
      </div>
      {reply?.problem && <Alert scrollFor={reply}>{reply.problem}</Alert>}
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2 md:gap-8">
        <div className="grid grid-cols-1 gap-3">
          {noun === 'photo' && <ItemThumbnail item={item} sizes="400px" />}
          {noun === 'video' && <VideoPlayer item={item} />}
          {noun === 'sound' && <AudioPlayer item={item} />}
          {noun === 'photo' && <PhotoButtons {...form} isCover={isCover} />}
          {isCover && <Framing {...{ memorialId, theme, item }} />}
        </div>
        <div className="grid grid-cols-1 gap-6">
          <CaptionAndDateForm
            key={[index, item.caption, item.dated].join()}
            {...form}
            index={index}
            total={total}
            nextId={nextId}
            reply={reply}
          />
          {noun !== 'sound' && <LastDaysVeilForm {...form} />}
        </div>
      </div>
      <ItemChangeForm
        {...form}
        intent="remove"
        className="flex flex-wrap justify-between gap-3 border-t border-line pt-4"
      >
        <UndoableField />
        <a href={`${item.path}/original`} download className="button-quiet">
          Save original
        </a>
        {item.motion && (
          <a href={`${item.motion}/original`} download className="button-quiet">
            Save its video
          </a>
        )}
        <ConfirmButton
          className="button-quiet text-danger"
          question={`Remove this ${noun}?`}
          detail={words.removal}
          confirmLabel={`Remove ${noun}`}
        >
          Remove
        </ConfirmButton>
      </ItemChangeForm>
    </section>
  );
}

function PhotoButtons({ item, change, isCover }: Pick<Props, 'item' | 'change' | 'isCover'>): ReactNode {
  const turning = change.formData?.get('intent') === 'rotate';
  return (
    <>
      <ItemChangeForm item={item} change={change} intent="rotate" className="grid grid-cols-2 gap-2">
        {Object.entries({ left: 270, right: 90 }).map(([side, degrees]) => (
          <button
            key={side}
            name="rotation"
            value={((item.rotation ?? 0) + degrees) % 360}
            data-repeatable
            aria-disabled={turning}
            className="button-outline px-2 aria-disabled:cursor-wait aria-disabled:opacity-55"
            onClick={(event) => {
              if (turning) event.preventDefault();
            }}
          >
            {`Rotate ${side}`}
          </button>
        ))}
      </ItemChangeForm>
      {!item.veiled && (
        <ItemChangeForm item={item} change={change} intent="cover" className="grid">
          <button aria-disabled={isCover} className={isCover ? 'button-quiet text-ink' : 'button-outline'}>
            <Icon name="heart" className={isCover ? 'size-5 fill-accent text-accent' : 'size-5'} />
            <span key={String(isCover)}>{isCover ? 'Main photo' : 'Use as main photo'}</span>
          </button>
        </ItemChangeForm>
      )}
    </>
  );
}

function Framing({ memorialId, theme, item }: Pick<Props, 'memorialId' | 'theme' | 'item'>): ReactNode {
  const { revalidate } = useRevalidator();
  return (
    <>
      <FrameControl
        memorialId={memorialId}
        photo={item}
        theme={theme}
        plain={{ idField: 'item' }}
        onSaved={() => void revalidate()}
      />
      {item.frame && (
        <div className="relative isolate mx-auto w-40">
          <Veil item={item} label="The framed photo" className="rounded-xl" />
          <FramedThumbnail photo={item} frame={item.frame} alt="The framed photo" className="rounded-xl" />
        </div>
      )}
    </>
  );
}
