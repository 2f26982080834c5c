/** What has become of an email. `sent` means that the mail server accepted it, and `refused` that it is no longer tried. */
export type Delivery = 'sending' | 'sent' | 'refused';
