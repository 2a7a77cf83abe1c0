const EMPHASES = { bold: '1', dim: '2', underline: '4', inverse: '7' } as const;

/** Mostly the terminal's own palette, so that its theme holds. The `on…` tints bring their own foreground. */
const COLOURS = {
  red: '31',
  green: '32',
  yellow: '33',
  blue: '94',
  magenta: '35',
  cyan: '36',
  grey: '90',
  onRed: '38;5;231;48;5;88',
  onGreen: '38;5;231;48;5;22',
  onYellow: '38;5;231;48;5;94',
  onBlue: '38;5;231;48;5;25',
  onMagenta: '38;5;231;48;5;90',
  onCyan: '38;5;231;48;5;30',
  onGrey: '38;5;231;48;5;240',
} as const;

export type Style = keyof typeof EMPHASES | keyof typeof COLOURS;

export interface Styled {
  readonly text: string;
  readonly styles: readonly Style[];
}

export type Span = string | Styled;
export type Line = Span | readonly Span[];

export function styled(text: string, ...styles: (Style | false | undefined)[]): Styled {
  return { text, styles: styles.filter((style) => typeof style === 'string') };
}

export const bold = (text: string) => styled(text, 'bold');
export const dim = (text: string) => styled(text, 'dim');

export function spansOf(line: Line): Styled[] {
  const spans = typeof line === 'string' || 'text' in line ? [line] : line;
  return spans.map((span) => (typeof span === 'string' ? styled(span) : span));
}

/** The only way by which text reaches the screen, so that nobody's text can act as an escape sequence. */
export function paint(line: Line, inColour = !process.env.NO_COLOR): string {
  const codes: Partial<Record<Style, string>> = inColour ? { ...EMPHASES, ...COLOURS } : EMPHASES;
  let painted = '';
  let current = '';
  for (const { text, styles } of spansOf(line)) {
    const opening = styles.map((style) => (codes[style] ? opened(codes[style]) : '')).join('');
    if (opening !== current) painted += (current && '\x1b[0m') + opening;
    current = opening;
    painted += printable(text);
  }
  return painted + (current && '\x1b[0m');
}

/** Ink follows one attribute a sequence, so a foreground and a background are opened apart. */
function opened(code: string): string {
  return `\x1b[${code.replace(';48;', 'm\x1b[48;')}m`;
}

function printable(text: string): string {
  return text.replace(/[\t\n\u2028\u2029]/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
