export interface Figure {
  what: string;
  measured: string;
  /** From the same run. */
  baseline?: string;
  target: string;
  met: boolean;
}
