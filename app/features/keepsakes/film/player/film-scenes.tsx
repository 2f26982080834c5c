import type { ReactNode } from 'react';
import { useReducedMotion } from '~/ui/use-reduced-motion';
import { filmFormats } from '../film-format';
import { dissolve, type Storyboard } from '../storyboard/storyboard';
import { SceneClip } from './scene-clip';
import { Backdrop, percent, PictureBox, ScenePhoto, SceneText } from './scene-view';

interface Props {
  storyboard: Storyboard;
  petName: string;
  time: number;
  /** Until then, nothing but the title is fetched. */
  hasStarted: boolean;
  isRunning: boolean;
  isMuted: boolean;
  /** In CSS pixels. */
  frameWidth: number;
  /** A scene's photo has arrived, or has failed. */
  onSettled: (scene: number) => void;
}

export function sceneAt({ scenes }: Storyboard, time: number): number {
  return Math.max(0, scenes.filter(({ start }) => start <= time).length - 1);
}

/**
 * The film at one moment: the scene that is showing, the one that it dissolves from, and the next two, unseen, so
 * that they arrive in time. Every clip's element is always there, for the first tap to allow its sound.
 */
export function FilmScenes({
  storyboard,
  petName,
  time,
  hasStarted,
  isRunning,
  isMuted,
  frameWidth,
  onSettled,
}: Props): ReactNode {
  const { format, scenes } = storyboard;
  const frame = filmFormats[format];
  const isStill = useReducedMotion();
  const current = sceneAt(storyboard, time);

  return scenes.map((scene, index) => {
    const { start, end, picture, drift } = scene;
    const isShowing = index === current || (index < current && time < end);
    const isNear = isShowing || (hasStarted && index > current && index <= current + 2);
    const isClip = picture?.item.kind === 'video';
    if (!isNear && !isClip) return null;
    const settle = (): void => {
      onSettled(index);
    };
    const progress = Math.max(0, (time - start) / (end - start));
    return (
      <div
        key={index}
        lang={storyboard.language}
        data-scene={isShowing ? scene.kind : undefined}
        className="absolute inset-0 overflow-hidden"
        style={{
          visibility: isShowing ? undefined : 'hidden',
          opacity: index === 0 ? 1 : Math.min(1, Math.max(0, (time - start) / dissolve)),
        }}
      >
        <div
          className="absolute inset-0"
          style={
            drift && !isStill
              ? {
                  transformOrigin: `${percent(drift.x, frame.width)} ${percent(drift.y, frame.height)}`,
                  transform: `scale(${1 + (drift.scale - 1) * progress})`,
                  willChange: 'transform',
                }
              : undefined
          }
        >
          {isNear && <Backdrop scene={scene} />}
          {picture && (
            <PictureBox scene={scene} format={format}>
              {isClip ? (
                <SceneClip item={picture.item} {...{ scene, time, isNear, isRunning, isMuted }} />
              ) : (
                <ScenePhoto
                  item={picture.item}
                  sizes={`${Math.ceil((frameWidth * picture.box.width) / frame.width)}px`}
                  alt={petName}
                  onSettled={settle}
                />
              )}
            </PictureBox>
          )}
        </div>
        {isNear && <SceneText text={scene.text} format={format} />}
      </div>
    );
  });
}
