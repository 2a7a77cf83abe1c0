/** The other tiers run with no build, or with one that is out of date. */
export function demandSystemTier() {
  if (!/\.system\.spec\.tsx?$/.test(expect.getState().testPath))
    throw new Error('This spec needs the build, so its name must end in .system.spec.ts.');
}
