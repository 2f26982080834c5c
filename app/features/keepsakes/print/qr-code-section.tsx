import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { KeepsakeSection } from '../keepsake-section';
import type { PrintedMemorial } from './printed-keepsake';
import { QrCodeWarning } from './qr-code-warning';

function uses(): Record<Phase, string> {
  return {
    living: t`For a tag or a pendant, give an engraver this code. It keeps working if you change the custom URL.`,
    memorial: t`For a stone, a tag or a pendant, give an engraver this code. It keeps working if you change the custom URL.`,
  };
}

export function QrCodeSection({ memorial, phase }: { memorial: PrintedMemorial; phase: Phase }): ReactNode {
  const codePath = href('/memorial/:id/qr-code.svg', { id: memorial.id });
  return (
    <KeepsakeSection
      id="qr-code"
      title={t`The QR code`}
      summary={t`A phone’s camera opens the page from it.`}
    >
      <div className="flex items-center gap-4">
        <img
          src={codePath}
          alt=""
          width={96}
          height={96}
          className="size-24 shrink-0 rounded-xl border border-line"
        />
        <p className="text-sm text-soft">{uses()[phase]}</p>
      </div>
      <a href={codePath} download className="button-outline sm:justify-self-start">
        {t`Download the QR code (SVG)`}
      </a>
      <QrCodeWarning memorial={memorial} />
    </KeepsakeSection>
  );
}
