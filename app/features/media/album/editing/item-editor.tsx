import { t } from '@lingui/core/macro';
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
import { type AlbumReply, type OwnAlbumItem } from '../album';
import type { MediaKind } from '../../limits';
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
  const words = albumWording(use(PhaseContext));
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
  }, []);
  const { kind = 'photo' } = item;
  const { title, question, confirmLabel } = editorWording(kind);
  const reply = [change.data, noScriptReply].find((candidate) => candidate?.item === item.id);
  const form = { change, item };

  return (
    <section
      aria-labelledby="editor-title"
      className="card mx-auto grid w-full max-w-4xl grid-cols-1 gap-6 p-5 sm:p-8"
    >
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h2 id="editor-title" ref={heading} tabIndex={-1} className="text-2xl">
          {title}
        </h2>
        {item.fromFamily && (
          <p className="badge written">
            {item.addedBy ? t`From ${{ personName: item.addedBy }}` : t`From family`}
          </p>
        )}
        <p className="w-full truncate text-sm text-soft">{item.filename}</p>
      </div>
      {reply?.problem && <Alert scrollFor={reply}>{reply.problem}</Alert>}
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2 md:gap-8">
        <div className="grid grid-cols-1 gap-3">
          {kind === 'photo' && <ItemThumbnail item={item} sizes="400px" />}
          {kind === 'video' && <VideoPlayer item={item} />}
          {kind === 'audio' && <AudioPlayer item={item} />}
          {kind === 'photo' && <PhotoButtons {...form} isCover={isCover} />}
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
          {kind !== 'audio' && <LastDaysVeilForm {...form} />}
        </div>
      </div>
      <ItemChangeForm
        {...form}
        intent="remove"
        className="flex flex-wrap justify-between gap-3 border-t border-line pt-4"
      >
        <UndoableField />
        <a href={`${item.path}/original`} download className="button-quiet">
          {t({ message: 'Save original', comment: 'Download the file as it was uploaded' })}
        </a>
        {item.motion && (
          <a href={`${item.motion}/original`} download className="button-quiet">
            {t`Save its video`}
          </a>
        )}
        <ConfirmButton
          className="button-quiet text-danger"
          question={question}
          detail={words.removal}
          confirmLabel={confirmLabel}
        >
          {t`Remove`}
        </ConfirmButton>
      </ItemChangeForm>
    </section>
  );
}

function editorWording(kind: MediaKind): Record<'title' | 'question' | 'confirmLabel', string> {
  return {
    photo: { title: t`Edit this photo`, question: t`Remove this photo?`, confirmLabel: t`Remove photo` },
    video: { title: t`Edit this video`, question: t`Remove this video?`, confirmLabel: t`Remove video` },
    audio: { title: t`Edit this sound`, question: t`Remove this sound?`, confirmLabel: t`Remove sound` },
  }[kind];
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
            {side === 'left' ? t`Rotate left` : t`Rotate right`}
          </button>
        ))}
      </ItemChangeForm>
      {!item.veiled && (
        <ItemChangeForm item={item} change={change} intent="cover" className="grid">
          <button aria-disabled={isCover} className={isCover ? 'button-quiet text-ink' : 'button-outline'}>
            <Icon name="heart" className={isCover ? 'size-5 fill-accent text-accent' : 'size-5'} />
            <span key={String(isCover)}>{isCover ? t`Main photo` : t`Use as main photo`}</span>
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
          <Veil item={item} label={t`The framed photo`} className="rounded-xl" />
          <FramedThumbnail photo={item} frame={item.frame} alt={t`The framed photo`} className="rounded-xl" />
        </div>
      )}
    </>
  );
}
