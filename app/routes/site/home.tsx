import type { MetaDescriptor } from 'react-router';
import { getRequestContext } from '~/features/accounts/session/request-context.server';
import { landingMeta, type LandingData } from '~/features/site/landing/landing-meta';
import { LandingPage } from '~/features/site/landing/landing-page';
import { pageToRead } from '~/shell/page-kind';
import type { Route } from './+types/home';

export const handle = pageToRead;

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return landingMeta(loaderData);
}

export function loader({ url, context }: Route.LoaderArgs): LandingData {
  const { SITE_NAME, SIGN_UP } = getRequestContext(context).config;
  return { origin: url.origin, name: SITE_NAME, signUp: SIGN_UP };
}

export default LandingPage;
