import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { useHydrated } from '~/ui/use-hydrated';
import { CroppedCover } from '../../cropped-cover';
import { Veil } from '../../gentle-mode/veil';
import { PhotoImage } from '../../photo-image';
import type { OwnAlbumItem } from '../album';
import { ItemChangeForm } from './item-change-form';
import type { AlbumChange } from './use-album-change';

const steps: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

const percent = (value: number): number => Math.round(Math.min(100, Math.max(0, value)));

export function FocalPointForm({ item, change }: { item: OwnAlbumItem; change: AlbumChange }): ReactNode {
  const [point, setPoint] = useState(item.focal ?? { x: 50, y: 50 });
  const hydrated = useHydrated();

  function tap({ currentTarget, clientX, clientY, detail }: MouseEvent): void {
    // Enter and Space also fire a click, which has no pointer position.
    if (detail === 0) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    setPoint({ x: percent(((clientX - left) / width) * 100), y: percent(((clientY - top) / height) * 100) });
  }

  function nudge(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    setPoint({ x: percent(point.x + step[0]), y: percent(point.y + step[1]) });
  }

  return (
    <div className="grid grid-cols-1 gap-3 border-t border-line pt-6">
      <h3 className="text-xl">Focal point</h3>
      <p id="focal-help" className="text-soft">
        Tap the face, or use the arrow keys. Cards in the gallery and on your dashboard are then filled with
        that part. The memorial always shows the whole photo.
      </p>
      <div className="relative grid grid-cols-1 items-start gap-6 md:grid-cols-2 md:gap-8">
        <Veil item={item} label="The focal point" className="rounded-xl" />
        <button
          type="button"
          aria-label="Choose the focal point"
          aria-describedby="focal-help"
          className="relative mx-auto cursor-crosshair rounded-xl"
          style={{ width: `min(100%, ${(24 * item.width) / item.height}rem)` }}
          onClick={tap}
          onKeyDown={nudge}
        >
          <PhotoImage photo={item} alt="" sizes="400px" className="w-full rounded-xl" />
          <span
            className="absolute size-9 -translate-1/2 rounded-full border-3 border-white ring-2 ring-black/60"
            style={{ left: `${point.x}%`, top: `${point.y}%` }}
          />
        </button>
        <div className="grid max-w-72 grid-cols-1 gap-2">
          <div className="overflow-hidden rounded-xl">
            <CroppedCover photo={item} focal={point} />
          </div>
          <p role="status" className="text-sm text-soft">
            <span key={`${point.x} ${point.y}`}>{`${point.x}% from the left, ${point.y}% from the top`}</span>
          </p>
          <ItemChangeForm item={item} change={change} intent="focus" className="grid gap-2">
            {(['x', 'y'] as const).map((axis) =>
              hydrated ? (
                <input key={axis} type="hidden" name={axis} value={point[axis]} />
              ) : (
                <label key={axis} className="grid">
                  {axis === 'x' ? 'From the left' : 'From the top'}
                  <input type="range" name={axis} defaultValue={point[axis]} className="min-h-11" />
                </label>
              ),
            )}
            <button className="button-outline">Save focal point</button>
          </ItemChangeForm>
          {item.focal && (
            <ItemChangeForm item={item} change={change} intent="unfocus" className="grid">
              <button className="button-quiet">Show it whole on cards</button>
            </ItemChangeForm>
          )}
        </div>
      </div>
    </div>
  );
}
