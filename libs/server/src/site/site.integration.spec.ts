import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catalog } from '@rollbook/catalog';
import { quickestWay, scratchFolder, startNode } from '@rollbook/harness';
import sharp from 'sharp';
import { readSettings } from '../settings';
import { readBranding } from './branding';
import { identityOf } from './identity';
import { drawIcon } from './logo';

const folder = scratchFolder();

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const picture = (width, height) => sharp({ create: { width, height, channels: 4, background: '#f00' } });
const brandingWith = (settings) => readBranding(readSettings(settings));

async function colourAt(png, left, top) {
  return (await sharp(png).ensureAlpha().extract({ left, top, width: 1, height: 1 }).raw().toBuffer()).toString('hex');
}

describe('a logo', () => {
  it.each([
    ['is missing', async () => join(folder, 'none.png'), 'There is no such file.'],
    ['is a folder', async () => folder, 'It is not a file.'],
    ['is huge', async () => saved('huge.png', Buffer.alloc(6 * 2 ** 20)), 'It is larger than 5 MiB.'],
    ['is text', async () => saved('text.png', 'hello'), 'It is not a whole SVG, PNG, JPEG or WebP picture.'],
    [
      'is cut short',
      async () => saved('cut.png', (await picture(300, 300).png().toBuffer()).subarray(0, 200)),
      'It is not a whole SVG, PNG, JPEG or WebP picture.',
    ],
    [
      'is tiny',
      async () => saved('tiny.png', await picture(32, 16).png().toBuffer()),
      'It has 32 by 16 pixels, and an icon needs 192 on its longer side.',
    ],
  ])('that %s stops the start, and is named', async (_, make, why) => {
    const path = await make();
    await expect(startNode({ ROLLBOOK_SITE_LOGO: path }, { pages: folder })).rejects.toThrow(
      `ROLLBOOK_SITE_LOGO cannot be ${path}. ${why}`,
    );
  });

  it('keeps its shape, on a clear ground or an opaque one', async () => {
    const { logo } = await brandingWith({
      ROLLBOOK_SITE_LOGO: saved('wide.webp', await picture(800, 200).webp({ lossless: true }).toBuffer()),
    });
    expect(await sharp(logo.shown.body).metadata()).toMatchObject({ format: 'png', width: 448, height: 112 });
    const clear = await drawIcon(logo, { pixels: 100 }, '#00f');
    const opaque = await drawIcon(logo, { pixels: 100, share: 0.5 }, '#00f');
    const colours = [colourAt(clear, 5, 50), colourAt(clear, 50, 5), colourAt(opaque, 50, 50), colourAt(opaque, 5, 50)];
    expect(await Promise.all(colours)).toEqual(['ff0000ff', '00000000', 'ff0000ff', '0000ffff']);
  });
});

describe('a style sheet', () => {
  it.each([
    ['a {\n  color: red;\n', /bad.css:\d: Expected "}"/],
    ['// blue\na { color: blue }', /bad.css:1: Comments in CSS/],
    ['\na { background: url(gone.png) }', /bad.css:2: Could not resolve "gone.png"/],
    ['@import "https://fonts.example/a.css";', /bad.css:1: The pages load nothing from other sites/],
  ])('such as %p is refused, with its line', async (css, why) => {
    const reading = brandingWith({ ROLLBOOK_SITE_CSS: saved('bad.css', css) });
    await expect(reading).rejects.toThrow(/^ROLLBOOK_SITE_CSS cannot be /);
    await expect(reading).rejects.toThrow(why);
  });

  it('takes in the files that it names, however it was saved, and colours the phone', async () => {
    saved('face.woff2', 'a font');
    const text = '\uFEFF@font-face { src: url(face.woff2) }\r\n:root { --color-binding: light-dark(#402060, #102) }';
    const { css, colour } = await brandingWith({ ROLLBOOK_SITE_CSS: saved('theme.css', Buffer.from(text, 'utf16le')) });
    expect(css).toContain('url(data:font/woff2');
    expect(colour).toBe('#402060');
  });
});

it('describes a site by its games', () => {
  const games = catalog.map((game) => ({ game, description: `All about ${game.title}.` }));
  const [one, other] = catalog.map(({ title }) => title);
  expect(identityOf('Club', games.slice(0, 2)).description).toBe(`Play ${one} and ${other}.`);
  expect(identityOf('Rollbook', games.slice(0, 1))).toMatchObject({ headline: one, description: `All about ${one}.` });
});

it('writes the name into a page as text, and lets no browser keep the page of another name', async () => {
  saved('index.html', '<head><title>%SITE_NAME%</title></head>');
  const settings = { ROLLBOOK_SITE_NAME: `<script>"$&'</script>`, ROLLBOOK_PUBLIC_URL: 'https://club.example/' };
  const { url } = await startNode({ ...(await quickestWay.create()), ...settings }, { pages: folder, games: [] });
  const page = await fetch(url);
  const [html, name] = [await page.text(), '&lt;script&gt;&quot;$&amp;&#39;&lt;/script&gt;'];
  expect(html).toContain(`<title>${name}</title>`);
  expect(html).toContain(`<meta property="og:title" content="${name}"/>`);
  expect(html).toContain('<meta property="og:image" content="https://club.example/site/preview.png"/>');
  expect(html).not.toContain('<script');
  expect(await (await fetch(url, { headers: { range: 'bytes=0-20' } })).text()).toBe(html);

  const statusWith = async (headers) => (await fetch(url, { headers, cache: 'force-cache' })).status;
  expect(await statusWith({ 'if-none-match': page.headers.get('etag') })).toBe(304);
  expect(await statusWith({ 'if-modified-since': new Date(2100, 0).toUTCString() })).toBe(200);
});
