import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { cropStyle } from '~/features/media/framing/crop-style';
import { Veil } from '~/features/media/gentle-mode/veil';
import { photoUrl } from '~/features/media/media-item';
import { photoWidths } from '~/features/media/photo/renditions/sizes';
import { portraitUrl } from '~/features/memorials/memorial';
import { cornersOf } from './layout/blocks';
import type { Block, Colors, Layout, BoxStyle, ImageBlock } from './layout/sheet';

/** The layout as HTML. On a screen `--pt` shrinks a sheet to fit, and on paper it is a true point. */
export function SheetsPreview({ layout }: { layout: Layout }): ReactNode {
  const { width, height, margin, colors, sheets } = layout;
  const rules = `@page { size: ${width}pt ${height}pt; margin: ${margin}pt }
    @media screen { .sheet { --pt: calc(100cqw / ${width}); padding: ${points(margin)} } }
    @supports not (width: 1cqw) { @media screen { .sheet { --pt: calc(min(100vw - 4rem, 33rem) / ${width}) } } }
@media print { .sheet .veil { display: none !important } .sheet img { visibility: visible !important } }
@media print { .sheet { --pt: 1pt } :root, body { background: #fff !important; color-scheme: light !important } }`;
  return (
    <section aria-label="Preview" className="@container grid grid-cols-1 gap-6 print:block">
      <style>{rules}</style>
      {sheets.map(({ label, blocks }) => (
        <div key={label} className="not-first-of-type:break-before-page">
          <p className="mb-1.5 text-sm text-soft print:hidden">{label}</p>
          <div className="sheet bg-white font-serif shadow-lift [text-size-adjust:none] print:shadow-none">
            {blocks.map((block, index) => (
              <RenderedBlock key={index} block={block} colors={colors} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

function RenderedBlock({ block, colors }: { block: Block; colors: Colors }): ReactNode {
  switch (block.kind) {
    case 'box':
      return (
        <div
          className={clsx(
            'flex shrink-0 flex-col',
            block.keep && 'break-inside-avoid',
            block.keep === 'heading' && 'break-after-avoid',
          )}
          style={scaled(block.style)}
        >
          {block.blocks.map((child, index) => (
            <RenderedBlock key={index} block={child} colors={colors} />
          ))}
        </div>
      );
    case 'words':
      return (
        <p
          dir="auto"
          className={clsx('written w-full', block.centered && 'text-center')}
          style={{
            fontSize: points(block.size),
            lineHeight: block.leading,
            color: colors[block.color],
            marginTop: points(block.marginTop ?? 0),
          }}
        >
          {block.text}
        </p>
      );
    case 'picture':
      return (
        <div
          className="relative shrink-0 overflow-hidden"
          style={scaled({ width: block.width, height: block.height, ...cornersOf(block) })}
        >
          {'photo' in block.source && (
            <Veil item={block.source.photo} label="Photo" className="rounded-[inherit]" />
          )}
          <img src={urlOf(block)} alt="" className="size-full" style={block.crop && cropStyle(block.crop)} />
        </div>
      );
    case 'shape':
      return (
        <svg
          aria-hidden="true"
          viewBox={block.viewBox}
          className="shrink-0"
          style={scaled({ width: block.width, height: block.height })}
        >
          {block.paths.map((path, index) => (
            <path key={index} {...path} />
          ))}
        </svg>
      );
  }
}

/**
 * Picks a rendition that gives 200 pixels to the inch: sharp on paper, without sending a phone the largest.
 */
function urlOf({ source, width, crop }: ImageBlock): string {
  if (!('photo' in source)) return portraitUrl(source.animal, source.theme);
  const widths = photoWidths(source.photo.width, source.photo.height);
  return photoUrl(
    source.photo,
    widths.find((step) => step >= (width * 200) / 72 / (crop?.width ?? 1)) ?? widths.at(-1),
  );
}

function scaled(style: BoxStyle): CSSProperties {
  return Object.fromEntries(
    Object.entries(style).map(([name, value]) => [name, typeof value === 'number' ? points(value) : value]),
  );
}

function points(length: number): string {
  return `calc(var(--pt) * ${length.toFixed(2)})`;
}
