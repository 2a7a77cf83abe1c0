import { rmSync } from 'node:fs';

export default async function tearDown() {
  await Promise.all(globalThis.services.map((service) => service.remove()));
  rmSync(process.env.TEST_TEMPLATES, { recursive: true, force: true });
}
