throw new Error(
  'A pure spec cannot use the harness. Name it *.integration.spec.ts, or *.system.spec.ts if it needs the build.',
);
