export interface QrCode {
  address: string;
  /** Squares along one side, the blank border included. */
  size: number;
  path: string;
}
