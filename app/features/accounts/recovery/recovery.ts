export interface Recovery {
  /** Null when this browser no longer holds a link, and another has to be made. */
  link: string | null;
  saved: boolean;
}

export interface RecoveryReply {
  recovery?: Recovery;
  sent?: string;
  problem?: string;
  email?: string;
}
