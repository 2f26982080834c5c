import type { ReactNode } from 'react';
import type { CompositionLayout } from './lay-out-composition';

interface Props {
  layout: CompositionLayout;
  /** Draws one picture, which must fill its tile. */
  children: (index: number, sizes: string) => ReactNode;
}

/** Every tile has its place before any picture loads, so nothing shifts. */
export function Composition({ layout, children }: Props): ReactNode {
  return (
    <ul className="composition" style={layout.style}>
      {layout.tiles.map(({ style, sizes }, index) => (
        <li key={index} style={style}>
          {children(index, sizes)}
        </li>
      ))}
    </ul>
  );
}
