import Markdown from 'react-markdown';

const PROSE =
  'grid grid-cols-1 gap-3 text-sm leading-relaxed [&_:is(h2,h3)]:font-display [&_:is(h2,h3)]:text-lg [&_:is(ol,ul)]:pl-5 [&_code]:font-mono [&_ol]:list-decimal [&_pre]:whitespace-pre-wrap [&_ul]:list-disc';

/** Tables are not part of CommonMark, so they are cut out before the rest is parsed. */
const TABLE = /((?:^\|.*\|$\n?){2,})/m;
const CELL_BORDER = /\|(?=(?:[^`]*`[^`]*`)*[^`]*$)/;

/** A game's Markdown, without its title, and without pictures, which would be fetched from elsewhere. */
export function RulesText({ markdown }: { markdown: string }) {
  return (
    <div className={PROSE}>
      {markdown.split(TABLE).map((part, index) =>
        index % 2 === 1 ? (
          <RulesTable key={index} text={part} />
        ) : (
          <Markdown key={index} disallowedElements={['img', 'h1']}>
            {part}
          </Markdown>
        ),
      )}
    </div>
  );
}

function RulesTable({ text }: { text: string }) {
  const [headers = [], , ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split(CELL_BORDER).slice(1, -1));
  return (
    <table>
      {headers.some((header) => header.trim()) && (
        <thead>
          <tr>
            {headers.map((header, column) => (
              <th key={column} className="pr-3 text-left caption">
                {header}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row} className="border-t">
            {cells.map((cell, column) => (
              <td key={column} className="py-1 pr-3 align-top">
                <Markdown allowedElements={['code', 'strong', 'em']} unwrapDisallowed>
                  {cell}
                </Markdown>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
