/** How swc reads our TypeScript. Nest needs the decorator metadata, which esbuild cannot emit. */
module.exports = {
  target: 'es2023',
  parser: { syntax: 'typescript', decorators: true },
  transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
};
