import type { Language } from '~/lib/language/languages';
import type { RequestContext } from './request-context.server';

/** Sets the language of the mail that this account or guest gets. Does nothing for someone who is signed out. */
export async function rememberLanguage({ db, account }: RequestContext, language: Language): Promise<void> {
  if (account) await db.updateTable('users').set({ language }).where('id', '=', account.id).execute();
}
