export function sitemapXml(urls: string[]): string {
  return listXml('urlset', 'url', urls);
}

export function sitemapIndexXml(urls: string[]): string {
  return listXml('sitemapindex', 'sitemap', urls);
}

function listXml(list: string, item: string, urls: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${list} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...urls.map((url) => `<${item}><loc>${escapeXml(url)}</loc></${item}>`),
    `</${list}>\n`,
  ].join('\n');
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
