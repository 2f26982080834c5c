/** A page is `living` while the pet is still with us. It is never worked out from the dates. */
export type Phase = 'living' | 'memorial';
