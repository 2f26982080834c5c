import type { ReactNode } from 'react';
import { papers } from './print-choices';

/** For a `select` of paper sizes. */
export function PaperOptions(): ReactNode {
  return Object.entries(papers).map(([value, { label }]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
