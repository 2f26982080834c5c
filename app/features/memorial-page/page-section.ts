import type { ReactNode } from 'react';

export interface PageSection {
  anchor: string;
  /** Its name among the links to sections. An empty section has none. */
  label: string | false;
  content: ReactNode;
}
