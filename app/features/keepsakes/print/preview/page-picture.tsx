import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { second } from '~/lib/dates/time';

const pauses = [2 * second, 8 * second, 30 * second];

type Props = ComponentProps<'img'> & { src: string; srcSet: string; alt: string };

/** A busy site refuses to draw a page, and a browser never asks twice by itself. */
export function PagePicture({ alt, ...image }: Props): ReactNode {
  const element = useRef<HTMLImageElement>(null);
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    const picture = element.current;
    const pause = pauses[Math.max(0, failures - 1)];
    // It may have failed before the scripts arrived.
    if (!picture?.complete || picture.naturalWidth > 0 || pause === undefined) return;
    const timer = setTimeout(() => picture.setAttribute('src', image.src), pause);
    return () => clearTimeout(timer);
  }, [failures, image.src]);

  return (
    <img
      {...image}
      ref={element}
      alt={alt}
      onError={() => setFailures(failures + 1)}
      onLoad={() => setFailures(0)}
    />
  );
}
