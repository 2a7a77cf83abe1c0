/** The smallest icon that Android asks for. */
const LEAST_PIXELS = 192;
/** The header shows a logo 28 pixels high, on screens with up to four dots to a pixel. */
const IN_HEADER = { width: 640, height: 112, fit: 'inside' } as const;
const CLEAR = '#0000';

export interface Logo {
  readonly source: Buffer;
  /** What the pages show: an SVG as it is, and any other picture at a small size. */
  readonly shown: { readonly type: string; readonly body: Buffer };
}

function svgLogo(source: Buffer): Logo {
  return { source, shown: { type: 'image/svg+xml', body: source } };
}

/** A book whose cover is a die. */
export const DEFAULT_LOGO = svgLogo(
  Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
      '<g stroke="#e9c46a" stroke-width="2"><rect x="2" y="2" width="28" height="28" rx="5" fill="#12352b"/>' +
      '<path d="M8 2v28"/></g><g fill="#f3f1e4"><circle cx="14" cy="10" r="2.2"/><circle cx="19" cy="16" r="2.2"/>' +
      '<circle cx="24" cy="22" r="2.2"/></g></svg>',
  ),
);

// The library is loaded on demand, since it is large and most starts draw nothing.
async function open(source: Buffer) {
  const { default: sharp } = await import('sharp');
  return sharp(source, { autoOrient: true });
}

export async function logoIn(source: Buffer): Promise<Logo> {
  const { format, width, height, small } = await decode(source).catch((cause: unknown) => {
    throw new Error('It is not a whole SVG, PNG, JPEG or WebP picture.', { cause });
  });
  if (format === 'svg') {
    if (source.includes('http://www.w3.org/2000/svg')) return svgLogo(source);
    // A browser would show nothing for an SVG without its namespace, such as one copied out of a page.
  } else if (Math.max(width, height) < LEAST_PIXELS) {
    throw new Error(`It has ${width} by ${height} pixels, and an icon needs ${LEAST_PIXELS} on its longer side.`);
  }
  return { source, shown: { type: 'image/png', body: small } };
}

async function decode(source: Buffer) {
  const picture = await open(source);
  return { ...(await picture.metadata()), small: await picture.resize(IN_HEADER).png().toBuffer() };
}

export interface Icon {
  readonly pixels: number;
  /** The share of its width that the logo takes, on an opaque ground. Without this, the logo fills a clear one. */
  readonly share?: number;
}

export async function drawIcon({ source }: Logo, { pixels, share }: Icon, ground: string): Promise<Buffer> {
  const margin = Math.round((pixels * (1 - (share ?? 1))) / 2);
  const background = share ? ground : CLEAR;
  const inner = pixels - 2 * margin;
  const icon = (await open(source))
    .resize(inner, inner, { fit: 'contain', background })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background });
  return (share ? icon.flatten({ background }) : icon).png().toBuffer();
}
