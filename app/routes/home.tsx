import type { MetaDescriptor } from 'react-router';
import { LandingPage } from '~/features/landing/landing-page';

export function meta(): MetaDescriptor[] {
  return [{ title: 'Pawlight: free online pet memorials' }];
}

export default LandingPage;
