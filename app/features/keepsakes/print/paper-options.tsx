import type { ReactNode } from 'react';
import { paperLabels } from './print-choices';

/** For a `select` of paper sizes. */
export function PaperOptions(): ReactNode {
  return Object.entries(paperLabels()).map(([value, { label }]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
