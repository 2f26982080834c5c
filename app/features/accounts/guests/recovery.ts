export interface Recovery {
  /** Null when this browser no longer has the link's token, so a new link has to be made. */
  link: string | null;
  saved: boolean;
  /** The address that the guest has confirmed, which has a link and gets the news. */
  email: string | null;
  /** The mail server refused the address that was last given. */
  mailRefused?: boolean;
}

export interface RecoveryReply {
  recovery?: Recovery;
  sent?: string;
  problem?: string;
  email?: string;
}
