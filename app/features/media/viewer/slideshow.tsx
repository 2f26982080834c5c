import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { arrowStep } from '~/lib/language/reading-order';
import { Icon, type IconName } from '~/ui/icon';
import { Toasts } from '~/ui/toasts';
import { useWakeLock } from '~/ui/use-wake-lock';
import { Slide } from './slide';
import { usePagedPictures, loadingText, type PagedPictures } from './use-paged-pictures';
import { useSwipe } from './use-swipe';

const slideTime = 8000;
const controlsTime = 4000;

interface Props {
  pictures: PagedPictures;
  petName: string;
  onClose: () => void;
}

export default function Slideshow({ pictures, petName, onClose }: Props): ReactNode {
  const [{ index, before }, setPlace] = useState({ index: 0, before: 0 });
  const [paused, setPaused] = useState(false);
  const [settled, setSettled] = useState<ReadonlySet<string>>(new Set());
  const { all, failing } = usePagedPictures(pictures, index);
  const { dialog, screen } = useFullScreen(onClose);
  const [idle, wake] = useIdle();
  useWakeLock(true);

  const around = (step: number): number => (index + step + all.length) % Math.max(1, all.length);
  const go = (step: number): void => {
    setPlace({ index: around(step), before: index });
  };
  const toggle = (): void => {
    setPaused(!paused);
  };
  const swipe = useSwipe(go);
  const isAsleep = idle && !paused;
  const isWakingTap = useRef(false);

  // The timer starts only once the photo has loaded, so a slow one is still shown for the full time.
  const showing = settled.has(all[index]?.id ?? '');
  const advance = useEffectEvent(go);
  useEffect(() => {
    if (paused || !showing) return;
    const timer = setTimeout(() => {
      advance(1);
    }, slideTime);
    return () => {
      clearTimeout(timer);
    };
  }, [paused, showing, index]);

  function press(event: KeyboardEvent): void {
    wake();
    const step = arrowStep(event.key);
    if (step) go(step);
    else if (
      event.key === 'MediaPlayPause' ||
      (event.key === ' ' && !(event.target instanceof HTMLButtonElement))
    )
      toggle();
    else return;
    event.preventDefault();
  }

  return (
    <dialog
      ref={dialog}
      aria-label={t`Slideshow of ${petName}`}
      onClose={onClose}
      onKeyDown={press}
      className="fixed inset-0 size-full max-h-none max-w-none"
    >
      <div
        ref={screen}
        tabIndex={-1}
        className={clsx(
          'relative size-full touch-pinch-zoom overflow-hidden bg-black text-white select-none',
          isAsleep && 'cursor-none',
        )}
        onPointerMove={wake}
        onPointerDown={(event) => {
          isWakingTap.current = isAsleep;
          wake();
          swipe.begin(event);
        }}
        onPointerUp={swipe.end}
        onClickCapture={(event) => {
          // That tap landed on a control which could not be seen. A click from the keyboard has no `detail`.
          if (isWakingTap.current && event.detail > 0) event.stopPropagation();
          isWakingTap.current = false;
        }}
      >
        {!showing && <p className="absolute inset-0 grid place-items-center">{loadingText(failing)}</p>}
        {[...new Set([before, index, around(1)])]
          .sort((a, b) => a - b)
          .map((at) => {
            const photo = all[at];
            return (
              photo && (
                <Slide
                  key={at}
                  photo={photo}
                  petName={petName}
                  shown={at === index && showing}
                  onSettled={() => {
                    setSettled((known) => new Set(known).add(photo.id));
                  }}
                />
              )
            );
          })}
        <div
          className={clsx(
            'absolute top-3 end-3 flex items-center rounded-full bg-black/80 pe-1 ps-5 transition-opacity duration-700 focus-inside:opacity-100',
            isAsleep && 'opacity-0',
          )}
        >
          <p aria-live={paused ? 'polite' : 'off'} className="me-2 tabular-nums">
            <span key={index}>{t`${{ number: index + 1 }} of ${{ total: all.length }}`}</span>
          </p>
          <Control icon="left" label={t`Previous`} onClick={go.bind(null, -1)} />
          <Control
            icon={paused ? 'play' : 'pause'}
            label={paused ? t({ message: 'Play', context: 'playback' }) : t`Pause`}
            onClick={toggle}
          />
          <Control icon="right" label={t`Next`} onClick={go.bind(null, 1)} />
          <Control icon="close" label={t`Close slideshow`} onClick={onClose} />
        </div>
        <Toasts />
      </div>
    </dialog>
  );
}

function Control({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      onClick={onClick}
      data-repeatable={icon === 'close' ? undefined : ''}
      className="grid size-12 place-items-center rounded-full outline-white hover:bg-white/20 lg:size-14"
    >
      <Icon name={icon} className="size-7" />
    </button>
  );
}

/** Where full screen is refused, as on an iPhone, the dialog still fills the window. */
function useFullScreen(onLeave: () => void): {
  dialog: RefObject<HTMLDialogElement | null>;
  screen: RefObject<HTMLDivElement | null>;
} {
  const dialog = useRef<HTMLDialogElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const changed = useEffectEvent(() => {
    if (!document.fullscreenElement) onLeave();
  });

  useEffect(() => {
    const opener = document.activeElement;
    const listener = (): void => {
      changed();
    };
    dialog.current?.showModal();
    screen.current?.focus();
    if (document.fullscreenEnabled) screen.current?.requestFullscreen().catch(() => undefined);
    document.addEventListener('fullscreenchange', listener);
    return () => {
      document.removeEventListener('fullscreenchange', listener);
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return { dialog, screen };
}

/** Returns whether there has been no input for a while, and a function to call on each input. */
function useIdle(): [boolean, () => void] {
  const [touches, setTouches] = useState(0);
  const [idleAt, setIdleAt] = useState(-1);
  useEffect(() => {
    const timer = setTimeout(setIdleAt, controlsTime, touches);
    return () => {
      clearTimeout(timer);
    };
  }, [touches]);
  const wake = (): void => {
    setTouches((count) => count + 1);
  };
  return [idleAt === touches, wake];
}
