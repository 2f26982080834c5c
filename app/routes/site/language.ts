import { redirect } from 'react-router';
import { returnPathOf } from '~/features/accounts/return-path';
import { rememberLanguage } from '~/features/accounts/session/remember-language.server';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { pathInLanguage } from '~/features/site/languages/language-paths.server';
import { readForm, textOf } from '~/lib/form';
import { setChosenLanguage } from '~/platform/http/language-cookie.server';
import type { Route } from './+types/language';

export function loader(): Response {
  return redirect('/help/languages');
}

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const ctx = getRequestContext(context);
  const form = await readForm(request);
  const returnTo = returnPathOf(new URLSearchParams({ returnTo: textOf(form, 'returnTo') })) ?? '/';
  const language = ctx.config.LANGUAGES.find((offered) => offered === form.get('language'));
  // The page is from before the operator withdrew that language.
  if (!language) return redirect(returnTo, 303);

  setChosenLanguage(ctx.cookies, language);
  await rememberLanguage(ctx, language);
  return redirect(
    returnTo.replace(/^[^?#]+/, (path) => pathInLanguage(path, language, ctx.config)),
    303,
  );
}
