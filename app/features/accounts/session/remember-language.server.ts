import { currentLanguage } from '~/lib/language/current-language';
import type { Language } from '~/lib/language/languages';
import type { Platform } from '~/platform/platform.server';
import type { RequestContext } from './request-context.server';

/** Sets the language of the mail that this account or guest gets. Does nothing for someone who is signed out. */
export async function rememberLanguage({ db, account }: RequestContext, language: Language): Promise<void> {
  if (account) await db.updateTable('users').set({ language }).where('id', '=', account.id).execute();
}

/** For an account from before there were languages. The page does not wait for it, and the next one tries again. */
export function rememberFirstLanguage({ db, log }: Platform, accountId: string): void {
  db.updateTable('users')
    .set({ language: currentLanguage() })
    .where('id', '=', accountId)
    .where('language', 'is', null)
    .execute()
    .catch((error: unknown) => log.warn({ err: error }, 'An account’s language could not be stored'));
}
