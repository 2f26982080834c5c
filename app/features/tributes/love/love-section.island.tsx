import type { ReactNode } from 'react';
import { OfferingsSection, type OfferingsSectionProps } from '../dedications/offerings-section';
import { Love } from './love';

export default function LoveSection({ src, ...props }: OfferingsSectionProps & { src: string }): ReactNode {
  return (
    <OfferingsSection
      {...props}
      scene={({ counts, dedications, own }) => (
        <Love src={src} count={counts.love ?? 0} dedications={dedications} isSent={own.includes('love')} />
      )}
    />
  );
}
