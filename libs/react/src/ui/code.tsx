export function CodeBlock({ label, children }: { label: string; children: string }) {
  return (
    <pre
      role="group"
      aria-label={label}
      tabIndex={0}
      className="max-h-[70vh] overflow-auto rounded-md bg-sunken p-3 font-mono text-xs leading-snug"
    >
      {children}
    </pre>
  );
}

export function JsonBlock({ label, value }: { label: string; value: unknown }) {
  return <CodeBlock label={label}>{JSON.stringify(value, null, 2)}</CodeBlock>;
}

export function ShortId({ id }: { id: string }) {
  return (
    <span title={id} className="font-mono text-xs">
      {id.slice(0, 8)}
    </span>
  );
}
