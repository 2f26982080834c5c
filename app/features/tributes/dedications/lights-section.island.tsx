import type { ReactNode } from 'react';
import type { Theme } from '~/features/memorials/themes';
import { Lights } from './lights';
import { OfferingsSection, type OfferingsSectionProps } from './offerings-section';

export default function LightsSection({
  theme,
  ...props
}: OfferingsSectionProps & { theme: Theme }): ReactNode {
  return <OfferingsSection {...props} scene={(shown) => <Lights theme={theme} {...shown} />} />;
}
