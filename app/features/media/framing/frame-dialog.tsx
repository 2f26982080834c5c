import { t } from '@lingui/core/macro';
import { useId, useState, type ReactNode } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import type { Theme } from '~/features/memorials/themes';
import { postJson } from '~/lib/browser/fetch-json';
import { formatNumber } from '~/lib/language/current-language';
import { Alert } from '~/ui/alert';
import { Dialog } from '~/ui/dialog';
import type { MediaItem, SavedPhotos } from '../media-item';
import { firstFrame, maxZoom, moved } from './frame';
import { FramePreviews } from './frame-previews';
import { FrameStage } from './frame-stage';

interface Props {
  memorialId: string;
  photo: MediaItem;
  theme: Theme;
  onSaved: (saved: SavedPhotos) => void;
  onClose: () => void;
}

/** Loaded by `lazyOverlay`, which makes Back close it. */
export default function FrameDialog({ memorialId, photo, theme, onSaved, onClose }: Props): ReactNode {
  const [frame, setFrame] = useState(firstFrame(photo));
  const [isSaving, setIsSaving] = useState(false);
  const [problem, setProblem] = useState<{ message: string } | null>(null);
  const helpId = useId();

  async function save(intent: 'frame' | 'unframe'): Promise<void> {
    if (isSaving) return;
    setIsSaving(true);
    const form = new URLSearchParams({
      intent,
      photo: photo.id,
      rotation: String(photo.rotation ?? 0),
      x: frame.x.toFixed(2),
      y: frame.y.toFixed(2),
      zoom: frame.zoom.toFixed(2),
    });
    const reply = await postJson<SavedPhotos>(memorialPath(memorialId, 'photos'), form);
    setIsSaving(false);
    if (!reply.ok) {
      setProblem(reply);
      return;
    }
    onSaved(reply.data);
    onClose();
  }

  return (
    <Dialog
      title={t({ message: 'Frame the photo', comment: 'Choose which part of the photo shows' })}
      closesOnBack={false}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-2">
        <p id={helpId} className="-mt-2 text-sm text-soft">
          <span>{t`Drag to move it. Pinch to zoom.`}</span>
          <span className="sr-only">{t`Or use the arrow keys, plus and minus.`}</span>
        </p>
        <FrameStage photo={photo} frame={frame} describedBy={helpId} onChange={setFrame} />
        <label className="flex items-center gap-3 text-sm font-semibold">
          <span>{t({ message: 'Zoom', comment: 'Noun, on a slider' })}</span>
          <input
            type="range"
            min={1}
            max={maxZoom}
            step={0.05}
            value={frame.zoom}
            aria-valuetext={formatNumber(frame.zoom, { style: 'percent' })}
            className="min-h-11 min-w-0 flex-1 accent-accent"
            onChange={({ target: { valueAsNumber } }) => {
              setFrame((current) => moved(photo, current, valueAsNumber / current.zoom));
            }}
          />
        </label>
        <FramePreviews photo={{ ...photo, frame }} theme={theme} />
        {problem && (
          <Alert title={t`The frame was not saved`} scrollFor={problem}>
            {problem.message}
          </Alert>
        )}
        <div className="mt-1 grid grid-cols-2 gap-2">
          <button type="button" className="button-outline px-2" onClick={onClose}>
            {t`Cancel`}
          </button>
          <button
            type="button"
            aria-disabled={isSaving}
            className="button px-2"
            onClick={() => void save('frame')}
          >
            <span key={String(isSaving)}>
              {isSaving ? t`Saving` : t({ message: 'Save frame', comment: 'The frame is the chosen crop' })}
            </span>
          </button>
          {(photo.frame ?? photo.focal) && (
            <button type="button" className="button-quiet col-span-2" onClick={() => void save('unframe')}>
              {t`Show the whole photo`}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
