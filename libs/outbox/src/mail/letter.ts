import type { Site } from '@rollbook/api';
import escape from 'escape-html';

/** A mail as its reader sees it. Every string is plain text, and may be a player's. */
export interface Letter {
  readonly to: string;
  readonly subject: string;
  readonly paragraphs: readonly (string | { readonly quote: string })[];
  readonly action?: { readonly label: string; readonly url: string };
  /** Why the reader gets it. */
  readonly footnote?: string;
  /** `url` takes the POST of RFC 8058. The visible link leads to `page`, or else there too. */
  readonly unsubscribe?: { readonly url: string; readonly page?: string };
}

type Sender = Pick<Site, 'name'>;

const LINE_BREAK = /\r\n|[\n\r\p{Zl}\p{Zp}]/u;

/** With no line break, a player's text cannot pass for a header or for a line of the site's. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
}

const linesOf = (text: string) => text.split(LINE_BREAK).map(oneLine);

export function textOf({ paragraphs, action, footnote, unsubscribe }: Letter, site: Sender): string {
  const body = paragraphs.map((part) =>
    typeof part === 'string' ? oneLine(part) : `> ${linesOf(part.quote).join('\n> ')}`,
  );
  const footer = [
    '-- ',
    footnote && oneLine(footnote),
    unsubscribe && `Unsubscribe: ${unsubscribe.page ?? unsubscribe.url}`,
    site.name,
  ];
  const parts = [...body, action && `${oneLine(action.label)}:\n${action.url}`, footer.filter(Boolean).join('\n')];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

// Mail programs drop style sheets and know few layouts, hence the inline styles and the table.
const STYLE = {
  body: 'margin:0;padding:24px 12px;background:#f1f4ec;color:#15211b;font:16px/1.5 system-ui,Helvetica,Arial,sans-serif',
  sheet: 'width:100%;max-width:560px;margin:0 auto;table-layout:fixed;overflow-wrap:break-word',
  masthead: 'padding:16px 24px;background:#12352b;color:#f3f1e4;border-radius:8px 8px 0 0;font:bold 20px Georgia,serif',
  card: 'padding:24px 24px 8px;background:#fdfefb;border:1px solid #d3dccd;border-top:0;border-radius:0 0 8px 8px',
  heading: 'margin:0 0 16px;font:bold 22px/1.3 Georgia,serif',
  paragraph: 'margin:0 0 16px',
  quote: 'margin:0 0 16px;padding:8px 16px;background:#e8ede2;border-left:3px solid #7f8f83',
  button:
    'display:inline-block;padding:10px 20px;background:#0c6049;color:#fff;border-radius:6px;font-weight:600;text-decoration:none',
  small: 'margin:0 0 16px;color:#4f6056;font-size:13px',
  footer: 'padding:16px 24px;color:#4f6056;font-size:13px',
  link: 'color:#0c6049',
};

const link = (label: string, url: string, style = STYLE.link) =>
  `<a href="${escape(url)}" style="${style}">${escape(label)}</a>`;

export function htmlOf({ subject, paragraphs, action, footnote, unsubscribe }: Letter, site: Sender): string {
  const body = paragraphs.map((part) =>
    typeof part === 'string'
      ? `<p style="${STYLE.paragraph}">${escape(part)}</p>`
      : `<blockquote style="${STYLE.quote}">${linesOf(part.quote).map(escape).join('<br>')}</blockquote>`,
  );
  if (action) {
    body.push(
      `<p style="${STYLE.paragraph}">${link(action.label, action.url, STYLE.button)}</p>`,
      `<p style="${STYLE.small}">Or open ${link(action.url, action.url)}</p>`,
    );
  }
  const footer = [
    footnote && escape(footnote),
    unsubscribe && link('Unsubscribe', unsubscribe.page ?? unsubscribe.url),
  ];
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="${STYLE.body}">
<table role="presentation" align="center" cellpadding="0" cellspacing="0" style="${STYLE.sheet}">
<tr><td style="${STYLE.masthead}">${escape(site.name)}</td></tr>
<tr><td style="${STYLE.card}">
<h1 style="${STYLE.heading}">${escape(subject)}</h1>
${body.join('\n')}
</td></tr>
<tr><td style="${STYLE.footer}">${footer.filter(Boolean).join(' ')}</td></tr>
</table>
</body>
</html>
`;
}
