import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { memorialPath } from '~/features/memorials/memorial-path';
import { acceptedSounds, acceptedVideos } from '../limits';
import { VoiceRecorder } from '../recording/voice-recorder';
import { UploadList } from '../upload/upload-list';
import { useUploads } from '../upload/use-uploads';
import { CaptureDrawing } from './capture-drawing';
import { CaptureInput } from './capture-input';
import { CapturedItem } from './captured-item';
import { KeptShot, useKeptShot } from './kept-shot';
import type { CaptureEntry, CaptureList } from './view-capture-list.server';

const photos = {
  accept: 'image/*',
  chosen: 'image/*,.heic,.heif',
  icon: 'photo',
} as const;

const cameras = {
  camera: { ...photos, facing: 'environment' },
  selfie: { ...photos, facing: 'user' },
  video: {
    accept: 'video/*',
    chosen: acceptedVideos,
    icon: 'video',
    facing: 'environment',
  },
} as const;

export function CaptureCard({ list, entry }: { list: CaptureList; entry: CaptureEntry }): ReactNode {
  const { memorialId } = list;
  const { topic, device, captured } = entry;
  const { revalidate } = useRevalidator();
  const refresh = (): void => void revalidate();
  const uploads = useUploads({
    memorialId,
    screen: `capture.${topic}`,
    concurrency: 1,
    onAdded: refresh,
    onUnpacked: refresh,
  });
  const send = (file: File, onSettled?: (isStored: boolean) => void): void => {
    uploads.add([file], { capture: topic, onSettled });
  };
  const shot = useKeptShot(`shot.${topic}.${memorialId}`, send);
  const camera = device === 'recorder' ? null : cameras[device];
  const form = {
    action: `${memorialPath(memorialId, 'upload')}?album&capture=${topic}#${topic}`,
    describedBy: `${topic}-title`,
  };

  return (
    <li id={topic} className="card grid scroll-mt-24 grid-cols-1 gap-4 p-4 sm:p-6">
      <div className="flex items-center gap-4">
        <CaptureDrawing name={entry.drawing ?? topic} />
        <div className="min-w-0">
          <h2 id={form.describedBy} className="text-xl leading-tight">
            {entry.title}
          </h2>
          <p className="written mt-1 text-sm leading-snug text-soft">{entry.tip}</p>
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {camera ? (
          <CaptureInput
            {...form}
            {...camera}
            label={
              device === 'video'
                ? t({ message: 'Film it', comment: 'Button: take a video' })
                : t`Take a photo`
            }
            onFile={shot.keepAndSend}
          />
        ) : (
          <VoiceRecorder
            keptAs={`sound.${memorialId}`}
            label={t({ message: 'Record it', comment: 'Button: record the sound' })}
            onRecorded={send}
          />
        )}
        <CaptureInput
          {...form}
          label={t`Choose a file`}
          accept={camera?.chosen ?? acceptedSounds}
          onFile={shot.keepAndSend}
        />
      </div>
      <KeptShot shot={shot} />
      <UploadList uploads={uploads} />
      <div role="status" className="empty:hidden">
        {captured && <CapturedItem key={captured.id} list={list} item={captured} />}
      </div>
    </li>
  );
}
