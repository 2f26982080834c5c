import { Trans } from '@lingui/react/macro';
import { type ReactNode, useId } from 'react';
import { lightsUrl } from '~/features/artwork/landscape-urls';
import type { Theme } from '~/features/memorials/themes';
import { LightsField } from './lights-field';
import { arrange, type NamedLight } from './lights-stands';
import type { LightKind, OfferingCounts } from './offering';

interface Props {
  theme: Theme;
  /** The totals, which include the named and the viewer's own. */
  counts: OfferingCounts;
  /** Newest first, without the viewer's own. The first eight are drawn. */
  named: NamedLight[];
  /** At most one candle and one flower. */
  own: { kind: LightKind }[];
  /** Replaces the landscape's URL, for a page that has no server. */
  src?: string;
  /** Shown on the dark ground below the picture. */
  children?: ReactNode;
}

/** A memorial's candles and flowers, standing in its landscape at dusk. `lights.css` sets out the places. */
export function LightsScene({ theme, counts, named, own, src, children }: Props): ReactNode {
  const id = useId();
  const { stands, rest } = arrange(counts, named, own);
  const drawing = (kinds: LightKind[]): ReactNode => (
    <svg viewBox="-70 -150 140 150" aria-hidden="true">
      {kinds.map((kind) => (
        <use key={kind} href={`#${id}${kind}`} />
      ))}
    </svg>
  );
  return (
    <div className="lights" data-theme={theme}>
      <div className="lights-view">
        <img src={src ?? lightsUrl(theme)} alt="" loading={src ? 'eager' : 'lazy'} />
        {counts.candles > 0 && <div className="lights-aura" />}
        <LightsField id={id} counts={rest} />
        {stands.length === 0 && (
          <div data-place="0">
            <svg viewBox="-70 -150 140 150" aria-hidden="true">
              <path d="M-13-54q13 4 26 0v50q0 4-13 4t-13-4z" fill={`url(#${id}wax)`} opacity=".8" />
              <path d="M0-52q-1-7 2-11" fill="none" stroke="#b5a698" strokeWidth="2" />
            </svg>
          </div>
        )}
        {stands.map(
          ({ id: key, kinds }, place) =>
            key === undefined && (
              <div key={place} data-place={place}>
                {drawing(kinds)}
              </div>
            ),
        )}
        {stands[0]?.id !== undefined && (
          <ul>
            {stands.map(
              ({ id: key, name, kinds }, place) =>
                key !== undefined && (
                  <li key={key} data-place={place}>
                    {drawing(kinds)}
                    {name === undefined ? (
                      <OwnCaption kinds={kinds} />
                    ) : (
                      <NamedCaption personName={name} kinds={kinds} />
                    )}
                  </li>
                ),
            )}
          </ul>
        )}
      </div>
      <div className="lights-foot">{children}</div>
    </div>
  );
}

function OwnCaption({ kinds }: { kinds: LightKind[] }): ReactNode {
  if (kinds.length > 1)
    return (
      <Trans comment="Only the first part is shown, under the light. A screen reader reads it all.">
        <bdi>You</bdi>
        <span className="sr-only"> lit a candle and left a flower</span>
      </Trans>
    );
  return kinds[0] === 'candle' ? (
    <Trans comment="Only the first part is shown, under the light. A screen reader reads it all.">
      <bdi>You</bdi>
      <span className="sr-only"> lit a candle</span>
    </Trans>
  ) : (
    <Trans comment="Only the first part is shown, under the light. A screen reader reads it all.">
      <bdi>You</bdi>
      <span className="sr-only"> left a flower</span>
    </Trans>
  );
}

function NamedCaption({ personName, kinds }: { personName: string; kinds: LightKind[] }): ReactNode {
  return kinds[0] === 'candle' ? (
    <Trans comment="Only the first part is shown, under the light. A screen reader reads it all.">
      <bdi>{personName}</bdi>
      <span className="sr-only"> lit a candle</span>
    </Trans>
  ) : (
    <Trans comment="Only the first part is shown, under the light. A screen reader reads it all.">
      <bdi>{personName}</bdi>
      <span className="sr-only"> left a flower</span>
    </Trans>
  );
}
