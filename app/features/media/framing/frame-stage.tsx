import { t } from '@lingui/core/macro';
import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { Veil } from '../gentle-mode/veil';
import type { MediaItem } from '../media-item';
import { PhotoImage } from '../photo-image';
import { cropStyle } from './crop-style';
import { cropOf, moved, type Frame } from './frame';

interface Props {
  photo: MediaItem;
  frame: Frame;
  describedBy: string;
  onChange: (change: (frame: Frame) => Frame) => void;
}

interface Point {
  x: number;
  y: number;
}

const step = 0.04;

/** The arrow keys move the photo, as dragging does. */
const keys: Record<string, { x?: number; y?: number; factor?: number } | undefined> = {
  ArrowLeft: { x: -step },
  ArrowRight: { x: step },
  ArrowUp: { y: -step },
  ArrowDown: { y: step },
  '+': { factor: 1.1 },
  '=': { factor: 1.1 },
  '-': { factor: 1 / 1.1 },
};

/** The photo behind the arch, to be dragged, pinched, scrolled or moved with the keys. */
export function FrameStage({ photo, frame, describedBy, onChange }: Props): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const arch = useRef<HTMLDivElement>(null);
  const fingers = useRef(new Map<number, Point>());

  // React's own wheel listener is passive, so it could not keep the page from scrolling or zooming.
  useEffect(() => {
    const element = stage.current;
    const zoom = (event: WheelEvent): void => {
      event.preventDefault();
      const at = inFrame(arch.current, pointOf(event));
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
      // A pinch on a trackpad arrives as small turns of the wheel with Control held.
      onChange((current) => moved(photo, current, Math.exp(-pixels / (event.ctrlKey ? 100 : 600)), at));
    };
    element?.addEventListener('wheel', zoom, { passive: false });
    return () => element?.removeEventListener('wheel', zoom);
  }, [photo, onChange]);

  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    fingers.current.set(event.pointerId, pointOf(event));
  }

  function follow(event: PointerEvent): void {
    if (!fingers.current.has(event.pointerId)) return;
    const before = gripOf(fingers.current);
    const after = gripOf(fingers.current.set(event.pointerId, pointOf(event)));
    const factor = before.spread > 0 ? after.spread / before.spread : 1;
    const [from, to] = [inFrame(arch.current, before), inFrame(arch.current, after)];
    onChange((current) => moved(photo, current, factor, from, to));
  }

  function release({ pointerId }: PointerEvent): void {
    fingers.current.delete(pointerId);
  }

  function press(event: KeyboardEvent): void {
    const key = keys[event.key];
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { x = 0, y = 0, factor = 1 } = key;
    onChange((current) => moved(photo, current, factor, { x: 0, y: 0 }, { x, y }));
  }

  return (
    <div className="relative">
      <Veil item={photo} label={t`The photo to frame`} className="rounded-2xl" />
      <div
        ref={stage}
        role="application"
        aria-label={t`The photo in its frame`}
        aria-describedby={describedBy}
        tabIndex={0}
        className="isolate cursor-grab touch-none overflow-hidden rounded-2xl bg-[#141118] py-3 select-none active:cursor-grabbing"
        onPointerDown={grab}
        onPointerMove={follow}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={press}
      >
        <div
          ref={arch}
          className="pointer-events-none relative mx-auto aspect-5/6 w-[min(15rem,27vh)] min-w-32"
        >
          <PhotoImage
            photo={photo}
            alt=""
            sizes="640px"
            loading="eager"
            style={cropStyle(cropOf(photo, frame))}
          />
          <div className="arch absolute inset-0 shadow-[0_0_0_3px_#fff,0_0_0_20rem_#141118a6]" />
        </div>
      </div>
    </div>
  );
}

function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
  return { x: clientX, y: clientY };
}

/** The point between the first two fingers, and how far apart they are. */
function gripOf(fingers: Map<number, Point>): Point & { spread: number } {
  const [one = { x: 0, y: 0 }, other = one] = fingers.values();
  return {
    x: (one.x + other.x) / 2,
    y: (one.y + other.y) / 2,
    spread: Math.hypot(one.x - other.x, one.y - other.y),
  };
}

function inFrame(arch: HTMLElement | null, { x, y }: Point): Point {
  if (!arch) return { x: 0, y: 0 };
  const { left, top, width, height } = arch.getBoundingClientRect();
  return { x: (x - left) / width - 0.5, y: (y - top) / height - 0.5 };
}
