export interface Recovery {
  /** Null when this browser no longer has the link's token, so a new link has to be made. */
  link: string | null;
  saved: boolean;
  /** The link was emailed, and the mail server refused the address. */
  mailRefused?: boolean;
}

export interface RecoveryReply {
  recovery?: Recovery;
  sent?: string;
  problem?: string;
  email?: string;
}
