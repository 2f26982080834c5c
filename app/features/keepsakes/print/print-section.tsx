import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { Icon } from '~/ui/icon';
import { KeepsakeSection } from '../keepsake-section';
import { printedKeepsakes, printPath, type PrintedKeepsake, type PrintedMemorial } from './printed-keepsake';
import { QrCodeWarning } from './qr-code-warning';

export function PrintSection({ memorial }: { memorial: PrintedMemorial }): ReactNode {
  const codePath = href('/memorial/:id/qr-code.svg', { id: memorial.id });
  return (
    <KeepsakeSection
      id="print"
      title="Print"
      summary="Something to hold, on A4 or US Letter paper. You see it first."
    >
      <ul className="grid grid-cols-1 gap-3">
        {(Object.keys(printedKeepsakes) as PrintedKeepsake[]).map((keepsake) => (
          <li key={keepsake}>
            <Link
              to={printPath(memorial.id, keepsake)}
              className="flex items-center justify-between gap-3 rounded-2xl border border-line px-4 py-3 hover:border-accent hover:bg-tint"
            >
              <span>
                <span className="block font-serif text-lg text-accent">
                  {printedKeepsakes[keepsake].title}
                </span>
                <span className="block text-sm text-soft">{printedKeepsakes[keepsake].summary}</span>
              </span>
              <Icon name="right" />
            </Link>
          </li>
        ))}
      </ul>
      <div className="flex items-center gap-4">
        <img
          src={codePath}
          alt=""
          width={96}
          height={96}
          className="size-24 shrink-0 rounded-xl border border-line"
        />
        <p className="text-sm text-soft">
          For a stone, a tag or a pendant, give an engraver this code. It keeps working if you change the
          custom URL.
        </p>
      </div>
      <a href={codePath} download className="button-outline sm:justify-self-start">
        Download the QR code (SVG)
      </a>
      <QrCodeWarning memorial={memorial} />
    </KeepsakeSection>
  );
}
