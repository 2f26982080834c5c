import type { ReactNode } from 'react';
import { filmFormats, type FilmFormat } from '../film-format';

interface Props {
  format: FilmFormat;
  /** In CSS pixels, once it has been measured. Only browsers without container units need it. */
  measuredWidth?: number | undefined;
  children: ReactNode;
}

/** Fills its parent's width, in the format's shape. */
export function FilmFrame({ format, measuredWidth, children }: Props): ReactNode {
  const { width, height } = filmFormats[format];
  const style = {
    '--units': width,
    '--measured': measuredWidth && `${measuredWidth}px`,
    paddingTop: `${(100 * height) / width}%`,
  };
  return (
    <div className="film-frame" style={style}>
      <div>{children}</div>
    </div>
  );
}
