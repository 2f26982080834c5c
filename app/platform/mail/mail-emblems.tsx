import type { CSSProperties, ReactNode } from 'react';

// Drawn with boxes, so that there is no picture to block.

const cream = '#f6e7c8';
const centered = { margin: '0 auto 3px' };

export function Candle(): ReactNode {
  return (
    <>
      <div
        style={{
          ...box(14, 24, '50% 50% 50% 50% / 68% 68% 32% 32%'),
          ...centered,
          backgroundColor: '#ffc45e',
        }}
      />
      <div style={{ ...box(20, 38, '4px'), ...centered }} />
    </>
  );
}

export function PawPrint(): ReactNode {
  return (
    <>
      <div style={{ fontSize: 0, height: 25, lineHeight: 0, textAlign: 'center' }}>
        {[13, 0, 0, 13].map((drop, toe) => (
          <div
            key={toe}
            style={{
              ...box(12, 17, '50%'),
              display: 'inline-block',
              margin: `${drop}px 1px 0`,
              verticalAlign: 'top',
            }}
          />
        ))}
      </div>
      <div style={{ ...box(32, 25, '50% 50% 36% 36% / 72% 72% 28% 28%'), ...centered }} />
    </>
  );
}

function box(width: number, height: number, borderRadius: string): CSSProperties {
  return { width, height, borderRadius, backgroundColor: cream, fontSize: 0 };
}
