import type { ReactNode } from 'react';
import { SampleCards } from '../../samples/sample-cards';
import type { Block } from '../guide';
import type { Html } from '../guide-view';
import { ProseText } from '../prose-text';
import { readerLanguage } from '../text-language';
import { Cards, Note, Questions } from './cards';
import { Examples } from './examples';
import { Bullets, Checklist, Steps } from './lists';
import { PoemSheet } from './poem-sheet';
import { Quotes, Wording } from './quotes';
import { Table } from './table';
import { ThemePreviews } from './theme-previews';

export function GuideBlock({ block }: { block: Block<Html> }): ReactNode {
  if ('html' in block) {
    return (
      <p>
        <ProseText text={block} />
      </p>
    );
  }
  if ('list' in block) return <Bullets items={block.list} />;
  if ('checklist' in block) return <Checklist items={block.checklist} />;
  if ('steps' in block) return <Steps steps={block.steps} />;
  if ('cards' in block) return <Cards cards={block.cards} />;
  if ('table' in block) return <Table {...block.table} />;
  if ('quotes' in block) return <Quotes quotes={block.quotes} featured={block.featured ?? false} />;
  if ('wording' in block) return <Wording wording={block.wording} />;
  if ('examples' in block) return <Examples examples={block.examples} />;
  if ('faq' in block) return <Questions questions={block.faq} />;
  if ('poem' in block) return <PoemSheet poem={block.poem} />;
  if ('note' in block) return <Note title={block.title} text={block.note} />;
  if (block.show === 'themes') return <ThemePreviews />;
  return (
    <div {...readerLanguage()} className="md:-mx-4">
      <SampleCards />
    </div>
  );
}
