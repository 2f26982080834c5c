import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { Banner } from './banner';
import { GuideBlock } from '../blocks/guide-block';
import { Breadcrumb } from './breadcrumb';
import { ClosingCallToAction } from './closing-call-to-action';
import type { GuideView } from '../guide-view';
import { ProseText } from '../prose-text';
import { RelatedGuides } from './related-guides';
import { SupportLines, supportSection } from '../support-lines';
import { guideLanguage } from '../text-language';
import { TableOfContents } from './table-of-contents';

const minSectionsForContents = 4;

export function GuidePage({ guide }: { guide: GuideView }): ReactNode {
  const path = href('/:slug', { slug: guide.slug });
  const { minutesToRead: minutes, isForeign } = guide;
  const language = guideLanguage(isForeign);
  const contents = [
    ...guide.sections.map((section) => ({ ...section, language })),
    ...(guide.supportLines ? [supportSection()] : []),
  ];
  return (
    <>
      <Breadcrumb origin={guide.origin} path={path} labels={{ [path]: guide.label }} />
      <article>
        <Banner title={guide.title} titleLanguage={language} theme={guide.theme} animal={guide.animal}>
          <p className="mt-3 text-sm text-soft">
            {plural(minutes, { one: 'About # minute to read', other: 'About # minutes to read' })}
          </p>
          {isForeign && <p className="badge mt-3">{t`This guide is in English.`}</p>}
        </Banner>
        <div className="relative mx-auto mt-7 max-w-[43rem] px-5 sm:mt-10">
          <p {...language} className="font-serif text-lg sm:text-xl sm:leading-relaxed">
            <ProseText text={guide.lead} />
          </p>
          {contents.length >= minSectionsForContents && <TableOfContents sections={contents} />}
          {guide.sections.map(({ id, heading, blocks }) => (
            <section key={id} id={id} {...language} className="mt-12 space-y-5 sm:mt-16 sm:text-[1.1875rem]">
              <h2 className="heading">{heading}</h2>
              {blocks.map((block, index) => (
                <GuideBlock key={index} block={block} />
              ))}
            </section>
          ))}
          {guide.supportLines && <SupportLines {...guide.supportLines} />}
          <ClosingCallToAction
            closing={guide.closing}
            theme={guide.theme}
            phase={guide.phase}
            language={language}
          />
        </div>
      </article>
      <RelatedGuides guides={guide.related} />
    </>
  );
}
