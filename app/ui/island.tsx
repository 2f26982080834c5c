import { createContext, use, type ComponentType, type ReactElement, type ReactNode } from 'react';

export interface IslandProps {
  /** `idle` starts it soon after the page is shown, and `visible` when the reader nears it. First use starts either. */
  when: 'idle' | 'visible';
  /** The default export of a `*.island.tsx` file. Its props are sent to the browser as JSON. */
  children: ReactElement;
}

/** Set only on the server, while it renders a page to read. */
export const IslandRenderer = createContext<ComponentType<IslandProps> | null>(null);

/** Marks an interactive part of a page to read. Anywhere else, and inside another island, it is just its child. */
export function Island(props: IslandProps): ReactNode {
  const Renderer = use(IslandRenderer);
  // eslint-disable-next-line react-hooks/static-components -- it is the same component for every page
  return Renderer ? <Renderer {...props} /> : props.children;
}
