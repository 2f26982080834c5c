import type { Language } from '~/lib/language/languages';
import { mailLanguage } from '~/platform/mail/word-mail.server';
import type { Platform } from '~/platform/platform.server';

/** The language of an account's or a guest's mail. */
export async function accountLanguage({ db, config }: Platform, accountId: string): Promise<Language> {
  const user = await db.selectFrom('users').select('language').where('id', '=', accountId).executeTakeFirst();
  return mailLanguage(config, user?.language);
}

/** That of the account with this address, if there is one. */
export async function addressLanguage(
  { db, config }: Platform,
  email: string,
  otherwise: Language,
): Promise<Language> {
  const user = await db.selectFrom('users').select('language').where('email', '=', email).executeTakeFirst();
  return mailLanguage(config, user?.language ?? otherwise);
}
