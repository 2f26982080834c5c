/** What has become of an email. `sent` means that the mail server accepted it. */
export type Delivery = 'sending' | 'sent' | 'refused';
