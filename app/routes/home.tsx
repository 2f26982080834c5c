import type { MetaDescriptor } from 'react-router';
import { landingMeta } from '~/features/landing/landing-meta';
import { LandingPage } from '~/features/landing/landing-page';
import type { Route } from './+types/home';

export function meta({ loaderData }: Route.MetaArgs): MetaDescriptor[] {
  return landingMeta(loaderData.origin);
}

export function loader({ url }: Route.LoaderArgs): { origin: string } {
  return { origin: url.origin };
}

export default LandingPage;
