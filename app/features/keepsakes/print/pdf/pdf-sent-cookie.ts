/** A page is not told when a download begins. This cookie comes with the PDF, and scripts may read it. */
export const pdfSentCookie = 'pawlight.pdf-sent';
