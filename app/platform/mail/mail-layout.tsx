import { t } from '@lingui/core/macro';
import { Body } from '@react-email/body';
import { Button } from '@react-email/button';
import { Container } from '@react-email/container';
import { Preview } from '@react-email/preview';
import { Section } from '@react-email/section';
import { Text } from '@react-email/text';
import type { CSSProperties, ReactNode } from 'react';
import { currentLanguage } from '~/lib/language/current-language';
import { directionOf } from '~/lib/language/languages';
import { palettes, type Palette } from '~/lib/palettes';
import { inQuotationMarks } from './in-quotation-marks';
import type { Mail, MailBlock } from './mail';
import { Candle, PawPrint } from './mail-emblems';

const serif = "Lora, Georgia, 'Times New Roman', serif";
const sans = "'Source Sans 3', -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif";
const paragraph: CSSProperties = { fontSize: 18, lineHeight: '28px', margin: '0 0 18px' };
const small: CSSProperties = { fontSize: 15, lineHeight: '22px', margin: '0 0 10px' };

/** The one layout of every email. It has no picture and loads nothing, so opening it tells us nothing. */
export function MailLayout({ mail, siteName }: { mail: Mail; siteName: string }): ReactNode {
  const { subject, heading = subject, theme = 'lavender', hasCandle, body, unsubscribe } = mail;
  const colors = palettes[theme];
  const opening = body.find((block) => typeof block === 'string');
  // Korean would otherwise be broken inside its words.
  const wrapping =
    currentLanguage() === 'ko'
      ? ({ wordBreak: 'keep-all', overflowWrap: 'anywhere' } as const)
      : ({ wordBreak: 'break-word' } as const);
  // Webmail drops the outer elements, so the first table says it again.
  const language = { lang: currentLanguage(), dir: directionOf(currentLanguage()) };
  return (
    <html {...language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="supported-color-schemes" content="light dark" />
        <title>{subject}</title>
        <style>{darkStyles(colors)}</style>
      </head>
      <Body {...language} className="paper" style={{ backgroundColor: colors.paper, margin: 0 }}>
        {opening && <Preview>{opening}</Preview>}
        <Section
          {...language}
          className="paper"
          style={{ padding: '24px 12px', fontFamily: sans, ...wrapping }}
        >
          <Container style={{ maxWidth: 560 }}>
            <Masthead colors={colors} siteName={siteName}>
              {hasCandle ? <Candle /> : <PawPrint />}
            </Masthead>
            <Section
              className="card"
              style={{
                backgroundColor: colors.card,
                borderRadius: '0 0 18px 18px',
                padding: '30px 24px 16px',
              }}
            >
              <h1
                className="ink"
                style={{ color: colors.ink, font: `500 28px/36px ${serif}`, margin: '0 0 18px' }}
              >
                {heading}
              </h1>
              {body.map((block, index) => (
                <Block key={index} block={block} colors={colors} />
              ))}
            </Section>
            {unsubscribe && (
              <Text
                className="soft"
                style={{ ...small, color: colors.soft, margin: 20, textAlign: 'center' }}
              >
                {unsubscribe.reason}
                <br />
                <a
                  href={unsubscribe.url}
                  className="ink"
                  style={{ color: colors.accent, lineHeight: '44px' }}
                >
                  {t`Stop these emails`}
                </a>
              </Text>
            )}
          </Container>
        </Section>
      </Body>
    </html>
  );
}

function Masthead({
  colors,
  siteName,
  children,
}: {
  colors: Palette;
  siteName: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Section
      style={{
        backgroundColor: colors.ground,
        backgroundImage: 'radial-gradient(circle 96px at 50% 42px, #ffc45e66, #ffc45e1a 45%, #ffc45e00)',
        borderRadius: '18px 18px 0 0',
        padding: '30px 24px 20px',
      }}
    >
      {children}
      <Text
        style={{ color: '#f6e7c8', font: `500 20px/28px ${serif}`, margin: '12px 0 0', textAlign: 'center' }}
      >
        {siteName}
      </Text>
    </Section>
  );
}

function Block({ block, colors }: { block: MailBlock; colors: Palette }): ReactNode {
  if (typeof block === 'string')
    return (
      <Text className="ink" style={{ ...paragraph, color: colors.ink }}>
        {block}
      </Text>
    );
  if ('smallPrint' in block)
    return (
      <Text className="soft" style={{ ...small, color: colors.soft }}>
        {block.smallPrint}
      </Text>
    );
  if ('button' in block)
    return (
      <Section style={{ margin: '6px 0 24px' }}>
        <Button
          href={block.url}
          className={block.isQuiet ? 'tint ink' : 'button'}
          style={{
            backgroundColor: block.isQuiet ? colors.tint : colors.accent,
            borderRadius: 26,
            color: block.isQuiet ? colors.accent : colors.onAccent,
            fontSize: 18,
            fontWeight: 600,
            padding: '15px 28px',
            textAlign: 'center',
          }}
        >
          {block.button}
        </Button>
      </Section>
    );
  return (
    <Section
      className="tint"
      style={{ backgroundColor: colors.tint, borderRadius: 14, margin: '0 0 18px', padding: '18px 20px 8px' }}
    >
      <Text
        dir="auto"
        className="ink"
        style={{ color: colors.ink, font: `19px/29px ${serif}`, margin: '0 0 6px', whiteSpace: 'pre-line' }}
      >
        {inQuotationMarks(block.quote)}
      </Text>
      <Text dir="auto" className="soft" style={{ ...small, color: colors.soft, fontWeight: 600 }}>
        {block.by}
      </Text>
    </Section>
  );
}

/** A light theme is turned over: its ink becomes the card. A mail program that ignores this inverts the colors itself. */
function darkStyles({ scheme, ink, ground, paper, line, tint }: Palette): string {
  if (scheme === 'dark') return '';
  const rules = {
    paper: 'background-color:#121014',
    card: `background-color:${ink}`,
    tint: `background-color:${ground}`,
    ink: `color:${paper}`,
    soft: `color:${line}`,
    button: `background-color:${tint}!important;color:${ink}`,
  };
  const css = Object.entries(rules).map(([name, rule]) => `.${name}{${rule}!important}`);
  return `@media (prefers-color-scheme:dark){${css.join('')}}`;
}
