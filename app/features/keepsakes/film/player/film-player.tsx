import { t } from '@lingui/core/macro';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type RefObject,
} from 'react';
import type { MediaItem } from '~/features/media/media-item';
import type { Pet } from '~/features/memorials/memorial';
import { allowWakeLock } from '~/lib/browser/wake-lock';
import { useWakeLock } from '~/ui/use-wake-lock';
import { filmFormats } from '../film-format';
import type { Storyboard } from '../storyboard/storyboard';
import { FilmControls } from './film-controls';
import { FilmFrame } from './film-frame';
import { FilmPoster } from './film-poster';
import { FilmScenes, sceneAt } from './film-scenes';
import { useFilmClock } from './use-film-clock';
import { useFullScreen } from './use-full-screen';
import { useMusic } from './use-music';
import { usePlayAlone } from './use-play-alone';

interface Props {
  storyboard: Storyboard;
  pet: Pet;
  mainPhoto: MediaItem | null;
  /** For a player that was loaded because someone tapped "Play film". */
  autoStart?: boolean;
}

/** It starts over when the film changes, but not when the same film is loaded again. */
export function FilmPlayer(props: Props): ReactNode {
  const key = useMemo(() => JSON.stringify(props.storyboard), [props.storyboard]);
  return <Player key={key} {...props} />;
}

function Player({ storyboard, pet, mainPhoto, autoStart = false }: Props): ReactNode {
  const { format, duration, scenes, music } = storyboard;
  const [state, setState] = useState<'poster' | 'playing' | 'paused'>('poster');
  const [isMuted, setIsMuted] = useState(false);
  const [settled, setSettled] = useState<ReadonlySet<number>>(new Set());
  const player = useRef<HTMLDivElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  const frameWidth = useWidth(screen);
  const [isFullScreen, setFullScreen] = useFullScreen(player);

  // The film waits for a slow photo, so that each is seen for its whole time. A clip shows its poster meanwhile.
  const isReady = (scene: number): boolean =>
    settled.has(scene) || scenes[scene]?.picture?.item.kind !== 'photo';
  const { time, isRunning, setTime } = useFilmClock(
    duration,
    (at) => state === 'playing' && isReady(sceneAt(storyboard, at)),
  );
  const isPlaying = state === 'playing' && time < duration;
  const hasStarted = state !== 'poster';
  const pause = (): void => {
    setState((before) => (before === 'playing' ? 'paused' : before));
  };
  const allowMusic = useMusic(music, { time, isRunning, isMuted, onRefused: pause });
  useWakeLock(isPlaying);
  usePlayAlone(player, isPlaying, pause);

  function play(): void {
    allowMusic();
    allowWakeLock();
    // WebKit lets an element that was loaded in a tap play its sound later.
    if (!hasStarted) for (const clip of screen.current?.querySelectorAll('video') ?? []) clip.load();
    if (time >= duration) setTime(0);
    setState('playing');
  }

  const onMount = useEffectEvent(() => {
    if (autoStart) player.current?.querySelector<HTMLElement>('.film-controls button')?.click();
  });
  useEffect(() => {
    onMount();
  }, []);

  const playOrPause = isPlaying ? pause : play;
  const { width, height } = filmFormats[format];
  return (
    <div
      ref={player}
      role="group"
      aria-label={t`A film of ${{ petName: pet.name }}`}
      className="film-player"
      data-full-screen={isFullScreen || undefined}
      data-playing={isPlaying || undefined}
      style={{ '--shape': width / height } as CSSProperties}
    >
      <div
        ref={screen}
        className="film-screen"
        onClick={({ target }) => {
          if (!(target as Element).closest('[data-veil]')) playOrPause();
        }}
      >
        <div hidden={!hasStarted}>
          <FilmFrame format={format} measuredWidth={frameWidth}>
            <FilmScenes
              {...{ storyboard, time, hasStarted, isRunning, isMuted }}
              petName={pet.name}
              frameWidth={frameWidth ?? 0}
              onSettled={(scene) => setSettled((known) => new Set(known).add(scene))}
            />
          </FilmFrame>
        </div>
        {!hasStarted && <FilmPoster {...{ pet, mainPhoto, format }} measuredWidth={frameWidth} />}
        {isPlaying && !isRunning && <p className="film-waiting">{t`Loading the next picture...`}</p>}
      </div>
      <FilmControls
        {...{ time, duration, hasStarted, isPlaying, isMuted, isFullScreen }}
        onPlayOrPause={playOrPause}
        onSeek={setTime}
        onMute={setIsMuted}
        onFullScreen={setFullScreen}
      />
      <noscript>
        <p className="text-sm text-soft">
          {t`The film needs scripts to play, and they are switched off in this browser.`}
        </p>
      </noscript>
    </div>
  );
}

function useWidth(element: RefObject<HTMLElement | null>): number | undefined {
  const [width, setWidth] = useState<number>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      setWidth(entry?.contentRect.width);
    });
    if (element.current) observer.observe(element.current);
    return () => {
      observer.disconnect();
    };
  }, [element]);
  return width;
}
