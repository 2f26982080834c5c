import type { MetaDescriptor } from 'react-router';
import { visitOf } from '~/features/accounts/visit.server';
import { landingMeta, type Landing } from '~/features/landing/landing-meta';
import { LandingPage } from '~/features/landing/landing-page';
import type { Route } from './+types/home';

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return landingMeta(loaderData);
}

export function loader({ url, context }: Route.LoaderArgs): Landing {
  const { SITE_NAME, SIGN_UP } = visitOf(context).config;
  return { origin: url.origin, name: SITE_NAME, signUp: SIGN_UP };
}

export default LandingPage;
