import { dequal } from 'dequal';
import { ChevronRight } from 'lucide-react';
import { Fragment, useState } from 'react';
import { counted } from 'rollbook/engine';
import { classes } from '@rollbook/react/ui/classes';

const LONGEST_LINE = 60;
const ITEMS_AT_ONCE = 100;

interface Values {
  value: unknown;
  /** What stood in its place before. Where the two differ, the value is marked. */
  before: unknown;
}

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const partOf = (value: unknown, key: string) => (isNested(value) ? value[key] : undefined);

export function JsonTree({ value, before }: Values) {
  return (
    <div className="font-mono text-xs leading-5 wrap-anywhere">
      {isNested(value) ? <Branches value={value} before={before} /> : <Leaf value={value} before={before} />}
    </div>
  );
}

function Branches({ value, before }: Values & { value: object }) {
  const [count, setCount] = useState(ITEMS_AT_ONCE);
  const keys = Object.keys(value);
  return (
    <ul>
      {keys.slice(0, count).map((key) => (
        <Branch key={key} name={key} value={partOf(value, key)} before={partOf(before, key)} />
      ))}
      {keys.length > count && (
        <li className="pl-4">
          <button type="button" className="link" onClick={() => setCount(count + ITEMS_AT_ONCE)}>
            {keys.length - count} more
          </button>
        </li>
      )}
    </ul>
  );
}

/** It is open where something changed, until the reader opens or closes it. */
function Branch({ name, value, before }: Values & { name: string }) {
  const [opened, setOpened] = useState<boolean>();
  const parts = isNested(value) ? Object.values(value) : [];
  if (!isNested(value) || (!parts.some(isNested) && parts.length <= LONGEST_LINE)) {
    return (
      <li className="pl-6 -indent-2">
        <span className="text-muted">{name}:</span> <Leaf value={value} before={before} />
      </li>
    );
  }
  const open = opened ?? !dequal(value, before);
  return (
    <li>
      <button
        type="button"
        aria-expanded={open}
        className="flex items-center text-left text-muted hover:text-ink"
        onClick={() => setOpened(!open)}
      >
        <ChevronRight size={12} className={classes('mr-1 shrink-0', open && 'rotate-90')} />
        {name}: {Array.isArray(value) ? `[${counted(parts.length, 'item')}]` : `{${counted(parts.length, 'field')}}`}
      </button>
      {open && (
        <div className="ml-1.5 border-l pl-1">
          <Branches value={value} before={before} />
        </div>
      )}
    </li>
  );
}

/** A plain value, or a list or an object of those. */
function Leaf({ value, before }: Values) {
  if (!isNested(value)) {
    const text = value === undefined ? 'none' : JSON.stringify(value);
    if (value !== before) return <mark className="rounded-xs bg-brass px-0.5 font-semibold text-print">{text}</mark>;
    return (
      <span className={typeof value === 'string' ? 'text-good' : value === null ? 'text-muted' : 'text-info'}>
        {text}
      </span>
    );
  }
  const isList = Array.isArray(value);
  // In a list that grew or shrank, the items that only moved are no news.
  const old: unknown[] | null = isList && Array.isArray(before) && before.length !== value.length ? before : null;
  const parts = Object.entries(value).map(([key, part], index) => (
    <Fragment key={key}>
      {index > 0 && ', '}
      {!isList && <span className="text-muted">{key}: </span>}
      <Leaf value={part} before={old ? old.find((item) => item === part) : partOf(before, key)} />
    </Fragment>
  ));
  return isList ? (
    <>[{parts}]</>
  ) : (
    <>
      {'{'}
      {parts}
      {'}'}
    </>
  );
}
