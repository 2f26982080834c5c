/** The enhanced status codes for a mailbox that does not exist, has moved or is disabled (RFC 3463 and 7505). */
const recipientCodes = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1'];

/**
 * Only this error is permanent. Others, such as a wrong password or sender, are retried while the operator fixes
 * them. The command alone does not tell, since Postfix and Exim refuse a sender or a relay at `RCPT TO` too.
 */
export function isUnknownRecipient(error: unknown): boolean {
  const {
    command,
    responseCode = 0,
    response = '',
  } = error as { command?: string; responseCode?: number; response?: string };
  if (command !== 'RCPT TO' || responseCode < 500) return false;
  // Addresses are left out, since one may contain any word.
  const words = response.replace(/\S+@\S+/g, '');
  if (/\bsender\b/i.test(words)) return false;
  const enhancedCode = /^\d{3}[ -](5\.\d+\.\d+)/.exec(response)?.[1];
  if (enhancedCode) return recipientCodes.includes(enhancedCode);
  return [550, 551, 553].includes(responseCode) && !/\b(relay|authenticat)/i.test(words);
}
