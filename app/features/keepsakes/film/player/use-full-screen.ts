import { useEffect, useState, type RefObject } from 'react';
import { useCloseOnBack } from '~/ui/use-close-on-back';

/** Where the browser has no full screen, as on an iPhone, the state alone makes the player fill the window. */
export function useFullScreen(element: RefObject<HTMLElement | null>): [boolean, (on: boolean) => void] {
  const [isOn, setIsOn] = useState(false);
  useCloseOnBack(() => {
    setIsOn(false);
  }, isOn);

  useEffect(() => {
    if (!isOn) return;
    const leave = (event: Event): void => {
      if (event instanceof KeyboardEvent ? event.key === 'Escape' : !document.fullscreenElement)
        setIsOn(false);
    };
    const events = ['fullscreenchange', 'keydown'];
    if (document.fullscreenEnabled) element.current?.requestFullscreen().catch(() => undefined);
    for (const name of events) document.addEventListener(name, leave);
    return () => {
      for (const name of events) document.removeEventListener(name, leave);
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn, element]);
  return [isOn, setIsOn];
}
